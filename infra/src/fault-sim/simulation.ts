import { createHash } from 'node:crypto';
import { auditPglite } from '../system/shipped-audit.ts';
import type { Checkpoint } from '@banca/audit/checkpoint';
import type { PGlite } from '@electric-sql/pglite';
import {
  compareWithLedger,
  expectNoDeadLetters,
  expectPassed,
  expectUnchanged,
  tableHashes,
  tablesWithDemos,
  unfinished,
} from '../crowd/books.ts';
import { headersOf, type Reply, type World } from '../crowd/client.ts';
import { CROWD_SETTINGS, Crowd } from '../crowd/crowd.ts';
import { Dice } from '../crowd/dice.ts';
import type { Journal } from '../crowd/journal.ts';
import { FaultyBus } from './bus.ts';
import { FaultySystem } from './system.ts';
import { Timeline } from './timeline.ts';
import { simulatedCasino } from './wallet.ts';
import { FaultInjector } from './fault-injector.ts';

const PLAYERS = 24;
const PATIENCE_MS = 10 * 60_000;
const AUDITS_IN_FLIGHT = 4;
const MAX_PURGES = 20;

/** The keys guard a database that lives in memory for one run. */
export const SIMULATION_ENV = {
  ...CROWD_SETTINGS,
  BANCA_OPERATOR_KEY: 'simulated-operator-key',
  BANCA_SERVICE_KEY: 'simulated-service-key',
  BANCA_SEED_KEY: 'simulated-seed-key',
  BANCA_WALLET_KEY: 'simulated-wallet-key',
  BANCA_OFFER_TTL_SECONDS: '5',
};

export interface SimulationReport {
  seed: string;
  /** None if every promise held. */
  problems: string[];
  /** A hash of when each message was published and of the ledger: equal for two runs of one seed. */
  trace: string;
  rounds: number;
  messages: number;
  simulatedSeconds: number;
  events: Journal['events'];
  faults: FaultInjector['counts'];
  /** At the casino that keeps the money of a third of the players. */
  wallet: { calls: number; faults: number; delayedWins: number };
}

export function replayCommand(seed: string, rounds: number): string {
  return `npm run chaos:sim -- --seed ${seed} --rounds ${rounds}`;
}

function worldOf(system: FaultySystem, timeline: Timeline): World {
  return {
    patienceMs: PATIENCE_MS,
    now: () => timeline.now(),
    sleep: (millis) => timeline.sleep(millis),
    async send(request) {
      const sent = { ...request, headers: headersOf(request), body: JSON.stringify(request.body) };
      const reply = await system.call('gateway', 'publicHttp', sent);
      return reply && { status: reply.status, body: JSON.parse(reply.body) as Reply['body'] };
    },
  };
}

async function traceOf(pglite: PGlite, bus: FaultyBus): Promise<string> {
  const trace = createHash('sha256');
  for (const { topic, value } of bus.log) {
    const { roundId, time } = JSON.parse(String(value)) as Record<string, unknown>;
    trace.update(JSON.stringify([topic, roundId, time]));
  }
  trace.update(JSON.stringify((await pglite.query('select * from wallet.ledger order by seq')).rows));
  return trace.digest('hex').slice(0, 16);
}

/** Plays about `rounds` rounds on an empty database under the faults that the seed gives. It takes over the clock. */
export async function simulate(pglite: PGlite, seed: string, rounds: number): Promise<SimulationReport> {
  const env = SIMULATION_ENV;
  const timeline = new Timeline();
  const startedAt = timeline.now();
  const injector = new FaultInjector(new Dice(`${seed} weather`));
  const bus = new FaultyBus(timeline, injector);
  const { outside, post } = simulatedCasino(timeline, injector, new Dice(`${seed} casino`));
  const system = new FaultySystem({
    env,
    pglite,
    bus,
    timeline,
    injector,
    post,
    dice: new Dice(`${seed} bytes`),
  });
  const crowd = new Crowd({
    seed,
    world: worldOf(system, timeline),
    operatorKey: env.BANCA_OPERATOR_KEY,
    mischief: 1,
    hasTenant: true,
    casino: { outside, everyNth: 3 },
  });
  const { journal } = crowd;
  let earlier: Checkpoint | undefined;

  /** In full, and then from the last checkpoint. So each full run also checks what the runs before it carried on. */
  async function audit(): Promise<void> {
    for (const isFull of earlier ? [true, false] : [true]) {
      const report = await timeline.instantly(auditPglite(pglite, env.BANCA_SEED_KEY, { earlier, isFull }));
      expectPassed(report, journal);
      if (!isFull || !earlier) earlier = report.checkpoint;
    }
  }

  async function comeToRest(): Promise<void> {
    for (const deadline = timeline.now() + PATIENCE_MS; ; await timeline.sleep(1000)) {
      const left = await timeline.instantly(unfinished(pglite));
      if (left.length === 0 && bus.isIdle() && system.isWhole()) return;
      if (timeline.now() > deadline) throw new Error(`stuck: ${left.join(', ') || 'the bus never empties'}`);
    }
  }

  /** Under faults again, and with an audit after each try, since a purge may stop between any two services. */
  async function purgeDemos(): Promise<void> {
    await timeline.instantly(
      pglite.query("update wallet.demos set opened_at = opened_at - interval '2 days'"),
    );
    injector.isOff = false;
    for (let tries = 0; ; tries++) {
      await system.tick('gateway');
      await audit();
      const left = await timeline.instantly(tablesWithDemos(pglite));
      if (left.length === 0) return;
      if (tries === MAX_PURGES) throw new Error(`demos are left in ${left.join(', ')}`);
      await timeline.sleep(2000);
    }
  }

  async function story(): Promise<void> {
    await system.start();
    let isPlaying = true;
    const deadline = timeline.now() + PATIENCE_MS + rounds * 1000;
    const playing = crowd
      .play(PLAYERS, () => journal.settledRounds >= rounds || timeline.now() > deadline)
      .then(() => {
        isPlaying = false;
      });
    // The audit must hold at every moment, not only at rest.
    for (let audits = 1; isPlaying; await timeline.sleep(500)) {
      if (journal.settledRounds < (audits * rounds) / (AUDITS_IN_FLIGHT + 1)) continue;
      await audit();
      audits++;
    }
    await playing;
    if (journal.problems.length === 0 && journal.settledRounds < rounds)
      journal.broken(`only ${journal.settledRounds} rounds were settled in time`);

    // Nobody retries from here on: what is open must end by the services' own doing.
    injector.isOff = true;
    await comeToRest();
    await crowd.catchUp();
    const before = await timeline.instantly(tableHashes(pglite));
    bus.rewind();
    await comeToRest();
    await timeline.instantly(expectUnchanged(pglite, before, journal));
    await timeline.instantly(compareWithLedger(pglite, journal));
    outside.compare(journal);
    await audit();
    await purgeDemos();
  }

  try {
    await timeline.run(story()).catch((error: unknown) => journal.broken(String(error)));
    await expectNoDeadLetters(pglite, journal);
    return {
      seed,
      problems: journal.problems,
      trace: await traceOf(pglite, bus),
      rounds: journal.settledRounds,
      messages: bus.log.length,
      simulatedSeconds: Math.round((timeline.now() - startedAt) / 1000),
      events: journal.events,
      faults: injector.counts,
      wallet: { ...outside.casino.counts, delayedWins: journal.delayedWins.size },
    };
  } finally {
    timeline.end();
  }
}
