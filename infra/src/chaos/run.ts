import { setTimeout as sleep } from 'node:timers/promises';
import { auditDatabase } from '../system/shipped-audit.ts';
import type { AuditReport } from '@banca/audit/report';
import type { Sql } from '@banca/audit/snapshot';
import { Casino } from '@banca/casino/casino';
import { randomFaults } from '@banca/casino/faults';
import { serveCasino } from '@banca/casino/server';
import type { DialectName } from '@banca/dialects/dialects';
import { type Cluster, startCluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import { databaseUrlFor } from '@banca/local/provision';
import { AUDITOR } from '@banca/local/secrets';
import { partitionOf } from '@banca/runtime/bus/murmur2';
import {
  compareWithLedger,
  expectNoDeadLetters,
  expectPassed,
  expectUnchanged,
  tableHashes,
  unfinished,
} from '../crowd/books.ts';
import { CrowdCasino } from '../crowd/casino.ts';
import { CROWD_SETTINGS, Crowd } from '../crowd/crowd.ts';
import { Dice } from '../crowd/dice.ts';
import type { Gambler } from '../crowd/gambler.ts';
import type { Journal } from '../crowd/journal.ts';
import { envForOwnServers } from '../system/own-servers.ts';
import { type Fault, inflict } from './faults.ts';
import { backlog, rewindGroups } from './offsets.ts';
import { httpWorld } from './world.ts';
import { GAMES, TITLES } from '../system/titles.ts';

const PARTITIONS = 2;
const REST_LIMIT_MS = 120_000;
const WALLET_FAULT_SHARE = 0.1;

export interface ChaosOptions {
  seed: string;
  rounds: number;
  players: number;
  faults: readonly Fault[];
  dataDir: string;
  /** The bundled command line. */
  entry: string;
  /** Keeps the players' money at a casino of this dialect, which faults a tenth of its calls. */
  wallet?: DialectName;
  note?: (line: string) => void;
}

export interface ChaosReport {
  seed: string;
  /** None if every promise held. */
  problems: string[];
  rounds: number;
  events: Journal['events'];
  faults: (Fault & { resumeSeconds: number })[];
  /** Records that were read again after every group was set back to offset zero. */
  rewoundRecords: number;
  audit: AuditReport;
  wallet?: { calls: number; faults: number; delayedWins: number };
  seconds: number;
}

/** A player for each partition, so that a round of theirs on each title passes through every replica's share. */
function admitProbes(crowd: Crowd): Promise<Gambler[]> {
  const byPartition = new Map<number, string>();
  for (let index = 0; byPartition.size < PARTITIONS; index++)
    byPartition.set(partitionOf(Buffer.from(`probe-${index}`), PARTITIONS), `probe-${index}`);
  return Promise.all([...byPartition.values()].map((playerId) => crowd.admit(playerId, 100_000_000, 0)));
}

/** Play has resumed once all who were waiting have their answer, and every probe has played every title. */
async function playResumes(crowd: Crowd, probes: readonly Gambler[]): Promise<void> {
  const waiting = Promise.allSettled(crowd.client.waiting);
  const probe = async (gambler: Gambler, game: (typeof GAMES)[number]): Promise<void> => {
    while (!(await gambler.play(game))) await sleep(100);
  };
  await Promise.all([waiting, ...probes.flatMap((gambler) => GAMES.map((game) => probe(gambler, game)))]);
}

/** Fails only if the work that is left stops changing: a long backlog may take its time. */
async function comeToRest(cluster: Cluster, sql: Sql): Promise<void> {
  let last = { left: '', since: 0 };
  for (let calmLooks = 0; calmLooks < 2; await sleep(500)) {
    const records = await backlog(cluster);
    const left = [...(records > 0 ? [`${records} records`] : []), ...(await unfinished(sql))].join(', ');
    calmLooks = left === '' ? calmLooks + 1 : 0;
    if (left !== last.left) last = { left, since: performance.now() };
    else if (left !== '' && performance.now() - last.since > REST_LIMIT_MS)
      throw new Error(`stuck: ${left.slice(0, 2000)}`);
  }
}

async function playUnderFaults(
  cluster: Cluster,
  crowd: Crowd,
  options: ChaosOptions,
): Promise<ChaosReport['faults']> {
  const { journal } = crowd;
  const { seed, rounds, players, faults, note } = options;
  const dice = new Dice(`${seed} victims`);
  const probes = await admitProbes(crowd);
  const struck: ChaosReport['faults'] = [];
  let isOver = false;
  const playing = crowd.play(players, () => isOver);

  async function untilSettled(count: number): Promise<void> {
    while (journal.settledRounds < count && journal.problems.length === 0) await sleep(50);
  }

  try {
    for (const [index, fault] of faults.entries()) {
      // Spread over the run, and never two without play between them.
      await untilSettled(
        Math.max(journal.settledRounds + players, ((index + 1) * rounds) / (faults.length + 1)),
      );
      await sleep(dice.below(300));
      if (journal.problems.length > 0) break;
      const resumeSeconds = await inflict(cluster, fault, dice, () => playResumes(crowd, probes));
      struck.push({ ...fault, resumeSeconds });
      note?.(
        `${index + 1}/${faults.length} ${fault.kind} ${fault.target}: play resumed in ${resumeSeconds} s; ${journal.settledRounds} rounds`,
      );
      for (const replica of cluster.replicas)
        if (!replica.running()) journal.broken(`${replica.name} ended by itself; see ${replica.logFile}`);
    }
    await untilSettled(Math.max(journal.settledRounds + players, rounds));
  } catch (error) {
    journal.broken(String(error));
  }
  isOver = true;
  await playing;
  return struck;
}

async function rewind(cluster: Cluster, sql: Sql, journal: Journal): Promise<number> {
  const before = await tableHashes(sql);
  await Promise.all(cluster.replicas.map((replica) => replica.stop()));
  const records = await rewindGroups(cluster);
  await Promise.all(
    cluster.replicas.filter(({ replica }) => replica === 0).map((replica) => replica.restart()),
  );
  await comeToRest(cluster, sql);
  await expectUnchanged(sql, before, journal);
  return records;
}

async function startCasino(
  dialect: DialectName,
  dice: Dice,
): Promise<{ outside: CrowdCasino; stop(): Promise<void> }> {
  const casino = new Casino('casino', dialect);
  casino.timeoutMs = 2000;
  casino.faultFor = randomFaults(WALLET_FAULT_SHARE, () => dice.below(1000) / 1000);
  const server = await serveCasino(casino);
  return { outside: new CrowdCasino(casino, server.walletUrl), stop: () => server.stop() };
}

/** Runs two replicas of every service on a Kafka and a PostgreSQL of its own, and breaks them under load. */
export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const { seed, dataDir, entry, note } = options;
  const startedAt = performance.now();
  const env = {
    ...envForOwnServers(),
    ...CROWD_SETTINGS,
    BANCA_OFFER_TTL_SECONDS: '3',
    KAFKA_PARTITIONS: String(PARTITIONS),
  };
  const cluster = await startCluster({
    titles: TITLES,
    dataDir,
    entry,
    env,
    host: '127.0.0.1',
    port: 0,
    replicas: 2,
  });
  const world = httpWorld(cluster.replicas.flatMap(({ publicUrl }) => publicUrl ?? []));
  const casino = options.wallet && (await startCasino(options.wallet, new Dice(`${seed} casino`)));
  const outside = casino?.outside;
  try {
    const auditorUrl = databaseUrlFor(cluster.env, AUDITOR);
    const sql: Sql = { query: (text) => queryOnce(auditorUrl, text) };
    const crowd = new Crowd({
      seed,
      world,
      operatorKey: cluster.operatorKey,
      mischief: 0.3,
      casino: outside && { outside, everyNth: 1 },
    });
    const { journal } = crowd;
    const faults = await playUnderFaults(cluster, crowd, options);
    let rewoundRecords = 0;
    try {
      await comeToRest(cluster, sql);
      await crowd.catchUp();
      note?.(`${journal.settledRounds} rounds settled; setting every consumer group back to offset zero`);
      rewoundRecords = await rewind(cluster, sql, journal);
    } catch (error) {
      journal.broken(String(error));
    }
    await compareWithLedger(sql, journal);
    outside?.compare(journal);
    await expectNoDeadLetters(sql, journal);
    const audit = await auditDatabase(auditorUrl, cluster.env.BANCA_SEED_KEY);
    expectPassed(audit, journal);
    const { problems, settledRounds: rounds, events } = journal;
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    const wallet = outside && { ...outside.casino.counts, delayedWins: journal.delayedWins.size };
    return { seed, problems, rounds, events, faults, rewoundRecords, audit, wallet, seconds };
  } finally {
    world.close();
    await cluster.stop();
    await casino?.stop();
  }
}
