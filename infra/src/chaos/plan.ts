import type { Dice } from '../crowd/dice.ts';
import { SERVICES } from '../system/titles.ts';

export type Kind =
  | 'kill'
  | 'freeze'
  | 'kill-all'
  | 'promote'
  | 'cut'
  | 'cut-one-way'
  | 'slow'
  | 'fill-disk'
  | 'wrong-clock'
  | 'roll';

export interface Fault {
  kind: Kind;
  /** A service, `kafka`, `postgres` for the primary, or `standby`. A rolling restart is of `services` or `kafka`. */
  target: string;
  /** Whom a cut parts it from; by default, everyone. */
  peer?: string;
}

/** Stands for each service in turn. */
const ANY = 'service';

const ON_ONE_NODE = [
  ...SERVICES.flatMap((target) => ['kill', 'freeze', 'kill-all'].map((kind) => `${kind}:${target}`)),
  'kill:kafka',
  'freeze:kafka',
  'kill:postgres',
];

/** How often each comes in a hundred. */
const IN_A_CLUSTER: Record<string, number> = {
  'kill:service': 6,
  'freeze:service': 6,
  'kill-all:service': 6,
  'cut:service': 6,
  'cut:service:postgres': 6,
  'cut-one-way:service:postgres': 6,
  'cut-one-way:service:kafka': 6,
  'slow:service': 6,
  'wrong-clock:service': 12,
  'roll:services': 2,
  'kill:kafka': 4,
  'freeze:kafka': 4,
  'cut:kafka': 3,
  'cut-one-way:kafka': 2,
  'cut:kafka:kafka': 3,
  'slow:kafka': 2,
  'fill-disk:kafka': 2,
  'roll:kafka': 2,
  'promote:standby': 4,
  'kill:postgres': 2,
  'cut:standby:postgres': 3,
  'slow:standby': 2,
  'slow:postgres': 2,
  'fill-disk:postgres': 3,
};

export const CLUSTER_FAULTS = Object.keys(IN_A_CLUSTER);

export const SHORT_RUN = [
  'kill:kafka',
  'freeze:kafka',
  'promote:standby',
  'cut:service:postgres',
  'cut-one-way:service:kafka',
  'cut:standby:postgres',
  'slow:kafka',
  'fill-disk:postgres',
  'wrong-clock:service',
  'roll:services',
];

export function nameOf({ kind, target, peer }: Fault): string {
  return [kind, target, ...(peer ? [peer] : [])].join(':');
}

function faultOf(name: string): Fault {
  const [kind, target = '', peer] = name.split(':');
  return { kind: kind as Kind, target, ...(peer && { peer }) };
}

export function isService(target: string): boolean {
  return SERVICES.includes(target);
}

/** Each name once, in the seed's order, then again, until there are `count`. */
function deal(dice: Dice, names: readonly string[], count: number): Fault[] {
  const turns = new Map<string, string[]>();
  return Array.from({ length: Math.ceil(count / names.length) }, () => dice.shuffled(names))
    .flat()
    .slice(0, count)
    .map((name) => {
      if (faultOf(name).target !== ANY) return faultOf(name);
      const [target = '', ...rest] = turns.get(name) ?? dice.shuffled(SERVICES);
      turns.set(name, [...rest, target]);
      return { ...faultOf(name), target };
    });
}

export function planFaults(dice: Dice, count: number, only?: string): Fault[] {
  const names = ON_ONE_NODE.filter((name) => !only || faultOf(name).target === only);
  return deal(dice, names, count);
}

/** `only` has names of CLUSTER_FAULTS, in which a service's own name may stand for `service`. */
export function planClusterFaults(dice: Dice, count: number, only?: readonly string[]): Fault[] {
  for (const name of only ?? []) {
    const fault = faultOf(name);
    if (!CLUSTER_FAULTS.includes(isService(fault.target) ? nameOf({ ...fault, target: ANY }) : name))
      throw new Error(`"${name}" is not a fault; these are: ${CLUSTER_FAULTS.join(', ')}`);
  }
  const all = Object.entries(IN_A_CLUSTER).flatMap(([name, times]) => Array<string>(times).fill(name));
  return deal(dice, only ?? all, count);
}
