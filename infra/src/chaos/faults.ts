import { createReadStream, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child, Host } from '@banca/local/child';
import type { Cluster } from '@banca/local/cluster';
import { answersReady, type Replica } from '@banca/local/replica';
import type { Dice } from '../crowd/dice.ts';
import type { Journal } from '../crowd/journal.ts';
import type { Disk } from './disk.ts';
import { type Fault, isService, type Kind, nameOf } from './plan.ts';
import type { Site } from './site.ts';
import { until } from './until.ts';

/** Longer than a consumer's session, so that every group has to form again. */
const BROKER_FREEZE_MS = 8000;
const HOLD_MS = 5000;
/** Past any limit on resuming, so that a fault which play cannot get round is measured and the run goes on. */
const LONGEST_HOLD_MS = 45_000;
/** Stands for the time that a failover manager takes to make up its mind. */
const FAILOVER_DELAY_MS = 3000;
/** Less than play needs. Every round crosses a broker's link and a database's, so at a service's rate those are as good as cut. */
const SLOW_MEGABITS = { service: 1, server: 8 };
const CLOCK_ERROR_MS = 5 * 60_000;

export interface Stage {
  cluster: Cluster;
  /** Only a run with `--cluster` has one. */
  site: Site | undefined;
  dice: Dice;
  journal: Journal;
}

interface Blow {
  /** Play must resume while the fault lasts, so it is not mended before. */
  isPlayable: boolean;
  /** The least that it lasts. */
  holdMs?: number;
  mend(): unknown;
}

interface Victim {
  server: Child;
  host?: Host;
  disk?: Disk;
}

function needed<T>(part: T | undefined, fault: Fault): T {
  if (part === undefined) throw new Error(`${nameOf(fault)} is not possible in this run`);
  return part;
}

/** Every process that goes by this name. */
function membersOf({ cluster, site }: Stage, name: string): readonly Victim[] {
  if (name === 'services') return cluster.replicas.map((server) => ({ server }));
  if (isService(name))
    return cluster.replicas
      .filter(({ service }) => service === name)
      .map((server) => ({ server, host: site?.launch.hostOf(name, server.replica) }));
  if (!site) {
    const server = name === 'kafka' ? cluster.kafka : cluster.postgres;
    return server ? [{ server }] : [];
  }
  return name === 'kafka' ? site.brokers : [site.database[name === 'standby' ? 'standby' : 'primary']];
}

/** Call before the blow. The result waits for a line that shows that it was felt. */
function expectInLog({ name, logFile }: Child, line: RegExp): () => Promise<void> {
  const start = statSync(logFile).size;
  const isThere = async (): Promise<boolean> => line.test(await text(createReadStream(logFile, { start })));
  return () => until(`${name} to log ${String(line)}`, isThere, 30_000);
}

function cut(stage: Stage, fault: Fault, victim: Victim, isBothWays: boolean): Blow {
  const { network } = needed(stage.site, fault);
  const host = needed(victim.host, fault);
  const peers = fault.peer ? membersOf(stage, fault.peer).flatMap((peer) => peer.host ?? []) : network.hosts;
  const others = peers.filter((peer) => peer !== host);
  // Cut one way, it is heard but does not hear: what it has sent may have been done.
  const undos = [network.cut(others, [host]), ...(isBothWays ? [network.cut([host], others)] : [])];
  const isPlayable = fault.target !== 'standby';
  return {
    isPlayable,
    holdMs: HOLD_MS,
    async mend() {
      if (!isPlayable)
        for (const { name } of await readyAmong(stage.cluster.replicas))
          stage.journal.broken(`${name} said that it was ready while no commit could reach the standby`);
      for (const undo of undos) undo();
    },
  };
}

async function readyAmong(replicas: readonly Replica[]): Promise<Replica[]> {
  const answers = await Promise.all(replicas.map(({ url }) => answersReady(url)));
  return replicas.filter((_, index) => answers[index]);
}

/** `hasFellows` is false for what has no stand-in, which is started again at once, as a supervisor would. */
const BLOWS: Record<
  Kind,
  (stage: Stage, fault: Fault, victim: Victim, hasFellows: boolean) => Promise<Blow>
> = {
  async kill(_stage, _fault, { server }, isPlayable) {
    await server.kill();
    return { isPlayable, mend: () => server.restart() };
  },

  async 'kill-all'(stage, { target }) {
    const servers = membersOf(stage, target).map(({ server }) => server);
    await Promise.all(servers.map((server) => server.kill()));
    return { isPlayable: false, mend: () => Promise.all(servers.map((server) => server.restart())) };
  },

  async freeze(_stage, _fault, { server }, isPlayable) {
    server.signal('SIGSTOP');
    return {
      isPlayable,
      holdMs: isPlayable ? HOLD_MS : BROKER_FREEZE_MS,
      mend: () => server.signal('SIGCONT'),
    };
  },

  /** The primary's host falls silent first, so that no connection to it is closed. */
  async promote({ site }, fault) {
    const { network, database } = needed(site, fault);
    const undo = network.cut([database.primary.host], network.hosts);
    await database.primary.server.kill();
    await sleep(FAILOVER_DELAY_MS);
    await database.promote();
    return {
      isPlayable: true,
      mend() {
        undo();
        return database.renewStandby();
      },
    };
  },

  cut: async (stage, fault, victim) => cut(stage, fault, victim, true),
  'cut-one-way': async (stage, fault, victim) => cut(stage, fault, victim, false),

  slow: async ({ site }, fault, { host }) => ({
    isPlayable: true,
    holdMs: HOLD_MS,
    mend: needed(site, fault).network.slow(
      needed(host, fault),
      SLOW_MEGABITS[isService(fault.target) ? 'service' : 'server'],
    ),
  }),

  async 'fill-disk'(_stage, fault, { server, disk }, isPlayable) {
    const felt = expectInLog(server, /No space left on device/);
    const makeRoom = await needed(disk, fault).fill();
    return {
      isPlayable,
      holdMs: HOLD_MS,
      async mend() {
        await felt().finally(makeRoom);
        // A broker gives its disk up at the first failure.
        if (fault.target === 'kafka') await server.kill().then(() => server.restart());
      },
    };
  },

  async 'wrong-clock'({ site, dice, journal }, fault, { server }) {
    const felt = expectInLog(server, /this host's clock is wrong/);
    const { expiredBets } = journal;
    needed(site, fault).setClock(server, dice.pick([CLOCK_ERROR_MS, -CLOCK_ERROR_MS]));
    return {
      isPlayable: true,
      holdMs: HOLD_MS,
      async mend() {
        if (journal.expiredBets > expiredBets)
          journal.broken(
            `${journal.expiredBets - expiredBets} bets expired while ${server.name}'s clock was wrong`,
          );
        await felt();
        site?.setClock(server, 0);
      },
    };
  },

  roll: async ({ cluster, site }, fault) => ({
    isPlayable: true,
    async mend() {
      if (fault.target === 'kafka')
        for (const { server } of needed(site, fault).brokers) {
          await server.restart();
          await site?.brokersWhole();
        }
      else
        for (const turn of new Set(cluster.replicas.map(({ replica }) => replica)))
          await Promise.all(
            cluster.replicas.filter(({ replica }) => replica === turn).map((each) => each.restart()),
          );
    },
  }),
};

/** So that no fault meets what the last one left. */
async function becomeWhole({ cluster: { replicas }, site }: Stage, { target }: Fault): Promise<void> {
  if (target === 'kafka') await site?.brokersWhole();
  await site?.database.whole();
  await until(
    'every replica to be ready',
    async () => (await readyAmong(replicas)).length === replicas.length,
  );
}

/** Strikes, and mends. Returns the longest that play stood still, in seconds, from the blow until all was whole. */
export async function inflict(stage: Stage, fault: Fault, playResumes: () => Promise<void>): Promise<number> {
  const members = membersOf(stage, fault.target);
  const victim = stage.dice.pick(members);
  let since = performance.now();
  const blow = await BLOWS[fault.kind](stage, fault, victim, members.length > 1);
  const resumed = playResumes();
  let isOver = false;
  let longestMs = 0;

  async function watch(): Promise<void> {
    await resumed;
    for (;;) {
      longestMs = Math.max(longestMs, performance.now() - since);
      if (isOver) return;
      since = performance.now();
      await playResumes();
    }
  }

  async function mend(): Promise<void> {
    try {
      const givenUp = sleep(LONGEST_HOLD_MS, undefined, { ref: false });
      await Promise.allSettled([
        sleep(blow.holdMs ?? 0),
        blow.isPlayable && Promise.race([resumed, givenUp]),
      ]);
      await blow.mend();
      await becomeWhole(stage, fault);
    } finally {
      isOver = true;
    }
  }

  await Promise.all([watch(), mend()]);
  return Math.round(longestMs / 100) / 10;
}
