import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '@banca/local/child';
import type { Cluster } from '@banca/local/cluster';
import type { ServiceName } from '@banca/contracts/services';
import type { Dice } from '../crowd/dice.ts';
import { SERVICES } from '../system/titles.ts';

/** Longer than a consumer's session, so that every group has to form again. */
const BROKER_FREEZE_MS = 8000;

export type Fault =
  | { kind: 'kill' | 'freeze' | 'kill-all'; target: ServiceName }
  | { kind: 'kill' | 'freeze'; target: 'kafka' }
  | { kind: 'kill'; target: 'postgres' };

export function isServiceDeath({ kind, target }: Fault): boolean {
  return kind !== 'freeze' && target !== 'kafka' && target !== 'postgres';
}

const EVERY_FAULT: readonly Fault[] = [
  ...SERVICES.flatMap((target) =>
    (['kill', 'freeze', 'kill-all'] as const).map((kind) => ({ kind, target })),
  ),
  { kind: 'kill', target: 'kafka' },
  { kind: 'freeze', target: 'kafka' },
  { kind: 'kill', target: 'postgres' },
];

/** Every fault once, in the seed's order, then again, until there are `count`. */
export function planFaults(dice: Dice, count: number, only?: Fault['target']): Fault[] {
  const faults = EVERY_FAULT.filter(({ target }) => target === (only ?? target));
  const passes = Math.ceil(count / faults.length);
  return Array.from({ length: passes }, () => dice.shuffled(faults))
    .flat()
    .slice(0, count);
}

function victimsOf(cluster: Cluster, { kind, target }: Fault, dice: Dice): Child[] {
  if (target === 'kafka' || target === 'postgres') {
    const server = cluster[target];
    if (!server) throw new Error(`${target} is not a process of this run`);
    return [server];
  }
  const replicas = cluster.replicas.filter(({ service }) => service === target);
  return kind === 'kill-all' ? replicas : [dice.pick(replicas)];
}

/**
 * Strikes, and mends. One replica of two stays dead or frozen until play has resumed without it; what has no
 * stand-in is started again at once, as a supervisor would. Returns the seconds from the blow to resumed play.
 */
export async function inflict(
  cluster: Cluster,
  fault: Fault,
  dice: Dice,
  playResumes: () => Promise<void>,
): Promise<number> {
  const victims = victimsOf(cluster, fault, dice);
  const hasStandIn = fault.kind !== 'kill-all' && fault.target !== 'kafka' && fault.target !== 'postgres';
  const struckAt = performance.now();
  const onEach = (act: (victim: Child) => unknown): Promise<unknown> =>
    Promise.all(victims.map(async (victim) => act(victim)));
  const isFreeze = fault.kind === 'freeze';
  await onEach((victim) => (isFreeze ? victim.signal('SIGSTOP') : victim.kill()));

  const resumed = playResumes().then(() => Math.round((performance.now() - struckAt) / 100) / 10);
  async function mend(): Promise<void> {
    if (hasStandIn) await resumed.catch(() => undefined);
    else if (isFreeze) await sleep(BROKER_FREEZE_MS);
    await onEach((victim) => (isFreeze ? victim.signal('SIGCONT') : victim.restart()));
  }
  const [seconds] = await Promise.all([resumed, mend()]);
  return seconds;
}
