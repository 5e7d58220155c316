import type { AuditCheck, AuditScope } from '@banca/sdk/audit';
import type { TitleDefinition } from '@banca/sdk/definition';
import { plannedSeriesAudit } from '@banca/sdk/series/audit';
import { ticketsOf } from '@banca/sdk/series/tickets';
import type { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { type Checkpoint, momentOf, nextCheckpoint, whyNotFollowed } from './checkpoint.ts';
import { everything, queriesOver } from './coverage.ts';
import { GRANT_FAULTS } from './grants.ts';
import { OUTSIDE_WALLET_FAULTS } from './outside-wallets.ts';
import { COUNTS, type Counts, FAULTS, MONEY_BY_CURRENCY } from './queries.ts';
import { loadMaths, replayTitle } from './replay.ts';
import { type AuditReport, CHECKS, type Finding, Findings, type Money } from './report.ts';
import { SeedReader } from './seeds.ts';
import { since } from './since.ts';
import { Snapshot, type Sql } from './snapshot.ts';

/*
 * The audit imports nothing of the services or the runtime, so a fault in them cannot hide itself. What it
 * shares with them is the one copy of the rules.
 */

const NO_MONEY: Money = {
  depositedCents: 0,
  withdrawnCents: 0,
  wageredCents: 0,
  wonCents: 0,
  balancesCents: 0,
  heldCents: 0,
};

export type AuditedTitle = Pick<TitleDefinition, 'rules' | 'tools'>;

/** Asks for a checkpoint. The run carries on from `earlier` or, if `isFull`, checks that what it passed is unchanged. */
export interface Checkpointing {
  earlier: Checkpoint | undefined;
  isFull?: boolean;
}

/** A title that has never run has no tables. Any money booked to it still shows, as rounds that are missing. */
async function titlesStored(snapshot: Snapshot, loaded: readonly AuditedTitle[]): Promise<AuditedTitle[]> {
  const stored = await snapshot.storedGames();
  if (stored.length === 0 || !(await snapshot.hasTable('wallet.ledger')))
    throw new Error('the database holds no ledger and rounds of Banca');
  const unknown = stored.filter((game) => !loaded.some(({ rules }) => rules.id === game));
  if (unknown.length > 0)
    throw new Error(
      `the database holds rounds of ${unknown.join(', ')}; give --title or set BANCA_TITLES, so that they can be replayed`,
    );
  return loaded.filter(({ rules }) => stored.includes(rules.id));
}

function listChecks(
  own: readonly AuditCheck[],
  findings: Findings,
  isCompared: boolean,
): AuditReport['checks'] {
  const names = new Set([...Object.keys(CHECKS), ...own.map(({ name }) => name)]);
  if (!isCompared) names.delete('checkpoint');
  return [...names].map((name) => {
    const description = name in CHECKS ? undefined : own.find((check) => check.name === name)?.description;
    return { name, findings: findings.count(name), ...(description && { description }) };
  });
}

/** Audits whatever `sql` sees. It must be in a transaction that has run nothing yet. */
export async function audit(
  sql: Sql,
  seedKey: string | undefined,
  loaded: readonly AuditedTitle[],
  checkpointing?: Checkpointing,
): Promise<AuditReport> {
  const startedAt = performance.now();
  const snapshot = await Snapshot.take(sql);
  const titles = await titlesStored(snapshot, loaded);
  const games = titles.map(({ rules }) => rules.id);

  const findings = new Findings();
  const moment = checkpointing && (await momentOf(snapshot));
  const earlier = checkpointing?.earlier;
  // Without a posting to go by, nothing ties a checkpoint to this database.
  const from = earlier?.witness && !checkpointing?.isFull ? earlier : undefined;
  const broken = earlier && moment && (await whyNotFollowed(snapshot, earlier, moment.snapshot));
  if (broken && from) throw new Error(`${broken}; delete it to start again with a full audit`);
  if (broken) findings.add('checkpoint', {}, broken);
  const coverage = await (from ? since(snapshot, from, games) : everything(snapshot));
  const over = await queriesOver(coverage, games);

  const seeds = new SeedReader(seedKey);
  const scopeOf = (check: string): AuditScope => ({
    ofRounds: coverage.ofRounds,
    since: coverage.since,
    each: (query, visit) => snapshot.each(query, visit),
    reportRows: (query) =>
      snapshot.each<Finding>(`select * from (${query}) fault ("roundId", "playerId", detail)`, (fault) =>
        findings.add(check, fault, fault.detail),
      ),
    report: (subject, detail) => findings.add(check, subject, detail),
    digestsOf: (round, streams) => seeds.digestsOf(round, streams),
  });
  if (coverage.relations.grants) {
    await snapshot.each<{ id: string }>(
      'select player_id as id from wallet.demos where is_purging',
      ({ id }) => void findings.purging.add(id),
    );
    for (const query of GRANT_FAULTS) await scopeOf('grants').reportRows(over(query));
  }
  await seeds.checkSealed(snapshot, over, findings);
  for (const [check, query] of FAULTS) await scopeOf(check).reportRows(over(query));
  if (coverage.relations.transactions)
    for (const query of OUTSIDE_WALLET_FAULTS) await scopeOf('wallets').reportRows(over(query));

  let replayedRounds = 0;
  let unreplayedRounds = 0;
  for (const { rules } of titles) {
    const versions = await loadMaths(snapshot, rules, findings);
    const counts = await replayTitle(snapshot, coverage, rules, versions, seeds, findings);
    replayedRounds += counts.replayedRounds;
    unreplayedRounds += counts.unreplayedRounds;
  }
  const own = (
    await Promise.all(titles.map(async (title) => (await title.tools?.())?.default.audit ?? []))
  ).flat();
  for (const { rules } of titles) if (ticketsOf(rules)) own.push(plannedSeriesAudit(rules.id));
  let series = 0;
  for (const check of own) series += (await check.run(scopeOf(check.name)))?.series ?? 0;
  const [totals] = await snapshot.rows<Counts>(over(COUNTS));
  const currencies = await snapshot.rows<Money & { currency: string }>(over(MONEY_BY_CURRENCY));
  if (!totals) throw new Error('the database gave no totals');
  const checkpoint =
    moment && !broken && (await nextCheckpoint(snapshot, over, moment, { earlier, isFull: !from }, findings));

  const standing = unreplayedRounds > 0 ? 'incomplete' : 'passed';
  const outcome = findings.listed.length > 0 ? 'failed' : standing;
  return {
    outcome,
    checks: listChecks(own, findings, earlier !== undefined && !from),
    findings: findings.listed,
    ...totals,
    ...(currencies.find(({ currency }) => currency === 'BRL') ?? NO_MONEY),
    replayedRounds,
    unreplayedRounds,
    series,
    currency: 'BRL',
    currencies,
    seconds: Math.round(performance.now() - startedAt) / 1000,
    ...(from && { since: from.takenAt }),
    ...(checkpoint && outcome === 'passed' && { checkpoint }),
  };
}

/** Audits a PostgreSQL database, live or not. Without the seed key, only rounds of revealed seeds are replayed. */
export async function auditDatabase(
  url: string,
  seedKey: string | undefined,
  titles: readonly AuditedTitle[],
  checkpointing?: Checkpointing,
): Promise<AuditReport> {
  const client = new pg.Client({
    connectionString: url,
    application_name: 'banca-audit',
    connectionTimeoutMillis: 10_000,
  });
  // A lost connection fails the query in hand; with no listener it would also end the process.
  client.on('error', () => undefined);
  try {
    await client.connect().catch((error: unknown) => {
      throw new Error(`cannot connect to the database: ${String(error).replace(/^\w*error: /i, '')}`);
    });
    await client.query('begin');
    return await audit(client, seedKey, titles, checkpointing);
  } finally {
    await client.end();
  }
}

/** Audits an open PGlite, whose one connection it keeps until it is done. */
export function auditPglite(
  pglite: PGlite,
  seedKey: string | undefined,
  titles: readonly AuditedTitle[],
  checkpointing?: Checkpointing,
): Promise<AuditReport> {
  return pglite.transaction((tx) => audit(tx, seedKey, titles, checkpointing));
}
