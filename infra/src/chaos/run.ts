import { setTimeout as sleep } from 'node:timers/promises';
import { auditDatabase } from '../system/shipped-audit.ts';
import type { AuditReport } from '@banca/audit/report';
import type { Sql } from '@banca/audit/snapshot';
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
} from '../crowd/books.ts';
import type { CrowdCasino } from '../crowd/casino.ts';
import type { World } from '../crowd/client.ts';
import { CROWD_SETTINGS, Crowd } from '../crowd/crowd.ts';
import { Dice } from '../crowd/dice.ts';
import type { Gambler } from '../crowd/gambler.ts';
import type { Journal } from '../crowd/journal.ts';
import { envForOwnServers } from '../system/own-servers.ts';
import { startCasino } from './casino.ts';
import { inflict, type Stage } from './faults.ts';
import { rewindGroups } from './offsets.ts';
import { type Fault, nameOf } from './plan.ts';
import { comeToRest } from './rest.ts';
import { REPLICAS, type Site, startSite } from './site.ts';
import { httpWorld } from './world.ts';
import { GAMES, TITLES } from '../system/titles.ts';

const PARTITIONS = 2;
const WALLET_FAULT_SHARE = 0.1;
const CHECKS_AT_ONCE = 32;
const STANDSTILL_MS = 120_000;
const CLUSTER = {
  casinoEveryNth: 5,
  walletFaultShare: 0.01,
  tenant: { draw: 'series', seriesSize: 2000 },
} as const;

export interface ChaosOptions {
  seed: string;
  rounds: number;
  players: number;
  faults: readonly Fault[];
  dataDir: string;
  /** The bundled command line. */
  entry: string;
  /** On three brokers and two databases, with a host for each process. This process must be in its own namespaces. */
  isCluster?: boolean;
  /** Keeps the players' money, or in a cluster that of a fifth of them, at a faulty casino of this dialect. */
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
  brokers: number;
  slowestResumeSeconds: number;
  /** Records that were read again after every group was set back to offset zero, which a cluster's are not. */
  rewoundRecords: number;
  audit: AuditReport;
  wallet?: { calls: number; faults: number; delayedWins: number };
  seconds: number;
}

/** A player for each partition and wallet, so that a round of theirs on each title passes through every replica's share. */
function admitProbes(crowd: Crowd, casino: CrowdCasino | undefined): Promise<Gambler[]> {
  return Promise.all(
    [undefined, ...(casino ? [casino] : [])].flatMap((outside) => {
      const byPartition = new Map<number, string>();
      for (let index = 0; byPartition.size < PARTITIONS; index++) {
        const id = outside?.accountId(`probe-${index}`) ?? `probe-${index}`;
        byPartition.set(partitionOf(Buffer.from(id), PARTITIONS), id);
      }
      return [...byPartition.values()].map((id) => crowd.admit(id, 100_000_000, 0, outside));
    }),
  );
}

/** Play has resumed once all who were waiting have their answer, and every probe has played every title. */
async function playResumes(crowd: Crowd, probes: readonly Gambler[]): Promise<void> {
  const waiting = Promise.allSettled(crowd.client.waiting);
  const probe = async (gambler: Gambler, game: (typeof GAMES)[number]): Promise<void> => {
    for (const deadline = performance.now() + STANDSTILL_MS; !(await gambler.play(game)); await sleep(100))
      if (performance.now() > deadline)
        throw new Error(`${gambler.playerId} could not play ${game} for ${STANDSTILL_MS / 1000} s`);
  };
  await Promise.all([waiting, ...probes.flatMap((gambler) => GAMES.map((game) => probe(gambler, game)))]);
}

async function playUnderFaults(
  stage: Stage,
  crowd: Crowd,
  probes: readonly Gambler[],
  options: ChaosOptions,
): Promise<ChaosReport['faults']> {
  const { cluster, dice, journal } = stage;
  const { rounds, players, faults, note } = options;
  const struck: ChaosReport['faults'] = [];
  let isOver = false;
  const playing = crowd.play(players, () => isOver);
  /** Never two faults without play between them. */
  const playUpTo = (count: number): Promise<void> =>
    crowd.playOn(Math.max(players, count - journal.settledRounds));

  try {
    for (const [index, fault] of faults.entries()) {
      await playUpTo(((index + 1) * rounds) / (faults.length + 1));
      await sleep(dice.below(300));
      if (journal.problems.length > 0) break;
      const resumeSeconds = await inflict(stage, fault, () => playResumes(crowd, probes));
      struck.push({ ...fault, resumeSeconds });
      note?.(
        `${index + 1}/${faults.length} ${nameOf(fault)}: play resumed in ${resumeSeconds} s; ${journal.settledRounds} rounds after ${Math.round(process.uptime())} s`,
      );
      for (const replica of cluster.replicas)
        if (!replica.running()) journal.broken(`${replica.name} ended by itself; see ${replica.logFile}`);
    }
    await playUpTo(rounds);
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

/** Plays under the faults, then checks the books. */
async function putToTest(
  options: ChaosOptions,
  cluster: Cluster,
  site: Site | undefined,
  outside: CrowdCasino | undefined,
  world: World,
): Promise<Omit<ChaosReport, 'seconds'>> {
  const { seed, note } = options;
  const auditorUrl = databaseUrlFor(cluster.env, AUDITOR);
  const sql: Sql = { query: (text) => queryOnce(auditorUrl, text) };
  const crowd = new Crowd({
    seed,
    world,
    operatorKey: cluster.operatorKey,
    mischief: 0.3,
    casino: outside && { outside, everyNth: site ? CLUSTER.casinoEveryNth : 1 },
    ...(site && { hasTenant: true, tenantSettings: CLUSTER.tenant }),
  });
  const { journal } = crowd;
  const stage = { cluster, site, journal, dice: new Dice(`${seed} victims`) };
  const faults = await playUnderFaults(stage, crowd, await admitProbes(crowd, site && outside), options);
  let rewoundRecords = 0;
  try {
    note?.(`${journal.settledRounds} rounds settled; checking the books`);
    await comeToRest(cluster, sql);
    await crowd.catchUp(CHECKS_AT_ONCE);
    if (!site) {
      note?.('Setting every consumer group back to offset zero');
      rewoundRecords = await rewind(cluster, sql, journal);
    }
  } catch (error) {
    journal.broken(String(error));
  }
  await compareWithLedger(sql, journal);
  outside?.compare(journal);
  await expectNoDeadLetters(sql, journal);
  const audit = await auditDatabase(auditorUrl, cluster.env.BANCA_SEED_KEY);
  expectPassed(audit, journal);
  const { problems, settledRounds: rounds, events } = journal;
  return {
    seed,
    problems,
    rounds,
    events,
    faults,
    brokers: site?.brokers.length ?? 1,
    slowestResumeSeconds: Math.max(0, ...faults.map((fault) => fault.resumeSeconds)),
    rewoundRecords,
    audit,
    wallet: outside && { ...outside.casino.counts, delayedWins: journal.delayedWins.size },
  };
}

/** Runs two replicas of every service on a Kafka and a PostgreSQL of its own, and breaks them under load. */
export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const { seed, dataDir, entry, wallet } = options;
  const startedAt = performance.now();
  const site = options.isCluster ? await startSite(dataDir) : undefined;
  const undo: (() => unknown)[] = [() => site?.stop()];
  try {
    const faultShare = site ? CLUSTER.walletFaultShare : WALLET_FAULT_SHARE;
    const casino = wallet && (await startCasino(wallet, faultShare, new Dice(`${seed} casino`), site));
    undo.push(() => casino?.stop());
    const cluster = await startCluster({
      titles: TITLES,
      dataDir,
      entry,
      env: {
        ...envForOwnServers(),
        ...CROWD_SETTINGS,
        ...site?.env,
        BANCA_OFFER_TTL_SECONDS: '3',
        KAFKA_PARTITIONS: String(PARTITIONS),
      },
      host: '127.0.0.1',
      port: 0,
      replicas: REPLICAS,
      ...site?.launch,
    });
    const world = httpWorld(cluster.replicas.flatMap(({ publicUrl }) => publicUrl ?? []));
    undo.push(
      () => cluster.stop(),
      () => world.close(),
    );
    const report = await putToTest(options, cluster, site, casino?.outside, world);
    return { ...report, seconds: Math.round((performance.now() - startedAt) / 1000) };
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
