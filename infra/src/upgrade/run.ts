import type { AuditReport } from '@banca/audit/report';
import type { Sql } from '@banca/audit/snapshot';
import { Casino } from '@banca/casino/casino';
import { serveCasino } from '@banca/casino/server';
import type { ServiceName } from '@banca/contracts/services';
import { queryOnce } from '@banca/local/postgres';
import { databaseUrlFor } from '@banca/local/provision';
import { AUDITOR } from '@banca/local/secrets';
import { allStarted } from '@banca/local/servers';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { required } from '@banca/runtime/config';
import { comeToRest } from '../chaos/rest.ts';
import { compareWithLedger, expectNoDeadLetters, expectPassed } from '../crowd/books.ts';
import { CrowdCasino } from '../crowd/casino.ts';
import { CROWD_SETTINGS, Crowd } from '../crowd/crowd.ts';
import type { Gambler } from '../crowd/gambler.ts';
import { envForOwnServers } from '../system/own-servers.ts';
import { auditDatabase } from '../system/shipped-audit.ts';
import { GAMES, SERVICES } from '../system/titles.ts';
import { compareWithFeed, expectAllQueued, expectRoutesServed, expectTotalsKept } from './checks.ts';
import { type Build, type Migration, type MixedDeployment, REPLICAS, startDeployment } from './deployment.ts';
import { countStored, multiplyHistory, type Stored } from './history.ts';
import { platformOf } from './platform.ts';

/** As docs/running.md gives it. */
const ORDER: readonly ServiceName[] = ['wallet', 'seed', ...GAMES, 'gateway'];
/** The second move starts the old build on the new schema. */
const MOVES = [
  [0, 'new'],
  [1, 'old'],
  [1, 'new'],
] as const;
const ROUNDS_PER_PLAYER_AND_MOVE = 4;
const WAIT_LIMIT_SECONDS = 30;

export interface UpgradeOptions {
  seed: string;
  /** Played before the upgrade. */
  rounds: number;
  players: number;
  /** Rounds to have stored before the upgrade, by copying; 0 for no copies. */
  history: number;
  dataDir: string;
  entries: Record<Build, string>;
  note: (line: string) => void;
}

export interface UpgradeReport {
  seed: string;
  /** None if every promise held. */
  problems: string[];
  rounds: { before: number; during: number; after: number };
  stored: Stored;
  /** `longestWaitSeconds` is of any request, with its retries. */
  moves: { service: ServiceName; replica: number; build: Build; longestWaitSeconds: number }[];
  migrations: Migration[];
  audit?: AuditReport;
}

/** Every other player has a limit by period, which the old wallet sums and the new keeps running totals for. */
function admitRegulars(crowd: Crowd, players: number, token: string): Promise<Gambler[]> {
  return Promise.all(
    Array.from({ length: players }, async (_, index) => {
      const gambler = await crowd.admit(`regular-${index}`, 20_000);
      const path = `/v1/players/${gambler.playerId}/limits`;
      if (index % 2 === 0)
        await crowd.client.get({ method: 'PUT', path, token, body: { weekStakeCents: 1_000_000_000 } });
      return gambler;
    }),
  );
}

/** Runs the work while they play. Returns how many rounds were settled meanwhile. */
async function underLoad(
  { journal }: Crowd,
  gamblers: readonly Gambler[],
  work: () => Promise<unknown>,
): Promise<number> {
  const before = journal.settledRounds;
  let isOver = false;
  const fail = (error: unknown): void => journal.broken(String(error));
  const live = async (gambler: Gambler): Promise<void> => {
    while (!isOver && journal.problems.length === 0) await gambler.takeTurn();
  };
  const playing = Promise.all(gamblers.map((gambler) => live(gambler).catch(fail)));
  await work().catch(fail);
  isOver = true;
  await playing;
  return journal.settledRounds - before;
}

async function longestWaitDuring({ client }: Crowd, work: () => Promise<void>): Promise<number> {
  const since = new WeakMap<object, number>();
  let longestMs = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    for (const request of client.waiting) {
      if (!since.has(request)) since.set(request, now);
      longestMs = Math.max(longestMs, now - (since.get(request) ?? now));
    }
  }, 20);
  await work().finally(() => clearInterval(timer));
  return Math.round(longestMs / 100) / 10;
}

async function moveEveryReplica(
  deployment: MixedDeployment,
  crowd: Crowd,
  { players, history, note }: UpgradeOptions,
  moves: UpgradeReport['moves'],
): Promise<void> {
  const { client, journal } = crowd;
  await deployment.provision('new');
  for (const service of ORDER)
    for (const [replica, build] of MOVES) {
      if (journal.problems.length > 0) return;
      const longestWaitSeconds = await longestWaitDuring(crowd, async () => {
        await deployment.run(service, replica, build);
        await crowd.playOn(players * ROUNDS_PER_PLAYER_AND_MOVE);
      });
      await expectRoutesServed(client, journal, required(deployment.env, 'BANCA_OPERATOR_KEY'), history > 0);
      for (const log of deployment.dead()) journal.broken(`a replica ended by itself; see ${log}`);
      if (longestWaitSeconds > WAIT_LIMIT_SECONDS)
        journal.broken(
          `a request waited ${longestWaitSeconds} s while ${service} moved to the ${build} build`,
        );
      moves.push({ service, replica, build, longestWaitSeconds });
      note(
        `${service} ${replica + 1} runs the ${build} build: the longest wait was ${longestWaitSeconds} s; ${journal.settledRounds} rounds`,
      );
    }
}

/** Plays on the old build, moves to the new under load, and plays on with what only the new one has. */
export async function runUpgrade(options: UpgradeOptions): Promise<UpgradeReport> {
  const { seed, players, history, dataDir, entries, note } = options;
  const settings = { ...envForOwnServers(), ...CROWD_SETTINGS, BANCA_OFFER_TTL_SECONDS: '3' };
  const casino = new Casino('casino', 'caleta');
  const deployment = await startDeployment(dataDir, entries, settings);
  const casinoServer = await serveCasino(casino);
  const { env } = deployment;
  let isUpgraded = false;
  const world = platformOf(deployment.gateways, () => isUpgraded);
  try {
    await deployment.provision('old');
    await allStarted(
      SERVICES.flatMap((service) => REPLICAS.map((replica) => deployment.run(service, replica, 'old'))),
    );
    const operatorKey = required(env, 'BANCA_OPERATOR_KEY');
    const auditorUrl = databaseUrlFor(env, AUDITOR);
    const sql: Sql = { query: (text) => queryOnce(auditorUrl, text) };
    const outside = new CrowdCasino(casino, casinoServer.walletUrl);
    const crowd = new Crowd({
      seed,
      world,
      operatorKey,
      mischief: 0.3,
      casino: { outside, everyNth: 4 },
      hasTenant: true,
    });
    const { client, journal } = crowd;
    const regulars = await admitRegulars(crowd, players, operatorKey);

    const before = await underLoad(crowd, regulars, async () => {
      await crowd.playOn(options.rounds);
      await expectRoutesServed(client, journal, operatorKey);
    });
    note(`${before} rounds played on the old build`);
    if (history > 0)
      await multiplyHistory({ query: (text) => queryOnce(required(env, 'DATABASE_URL'), text) }, history);
    const stored = await countStored(sql);
    const moves: UpgradeReport['moves'] = [];
    const during = await underLoad(crowd, regulars, () =>
      moveEveryReplica(deployment, crowd, options, moves),
    );

    isUpgraded = true;
    const wanted = journal.settledRounds + 2 * players * ROUNDS_PER_PLAYER_AND_MOVE * MOVES.length;
    const after = await underLoad(crowd, regulars, async () => {
      if (journal.problems.length === 0) await crowd.play(players, () => journal.settledRounds >= wanted);
    });
    const report = { seed, problems: journal.problems, rounds: { before, during, after }, stored, moves };
    // The books are read as the new build keeps them, which a move that failed may not have reached.
    if (journal.problems.length > 0) return { ...report, migrations: deployment.migrations() };

    await comeToRest({ kafkaConfig: kafkaConfigFromEnv(env, 'upgrade') }, sql);
    await crowd.catchUp();
    outside.compare(journal);
    await expectNoDeadLetters(sql, journal);
    await expectTotalsKept(sql, journal);
    await expectAllQueued(sql, journal);
    if (history > 0) return { ...report, migrations: deployment.migrations() };
    await compareWithLedger(sql, journal);
    await compareWithFeed(client, journal, operatorKey);
    const audit = await auditDatabase(auditorUrl, env.BANCA_SEED_KEY);
    expectPassed(audit, journal);
    return { ...report, migrations: deployment.migrations(), audit };
  } finally {
    world.close();
    await deployment.stop();
    await casinoServer.stop();
  }
}
