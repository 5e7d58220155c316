import { TITLES } from '@banca/games/titles';
import type { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { faultQueries, type LedgerTotals, totalsQuery } from './queries.ts';
import { loadMaths, replayTitle } from './replay.ts';
import { type AuditReport, CHECKS, type CheckName, type Finding, Findings } from './report.ts';
import { SeedReader } from './seeds.ts';
import { checkSeries, SERIES_FAULTS } from './series.ts';
import { Snapshot, type Sql, schemaOf } from './snapshot.ts';

/*
 * The audit imports nothing of the services or the runtime, so a fault in them cannot hide itself. What it
 * shares with them is the one copy of the rules.
 */

/** Audits whatever `sql` sees. It must be in a transaction that has run nothing yet. */
export async function audit(sql: Sql, seedKey: string | undefined): Promise<AuditReport> {
  const startedAt = performance.now();
  const snapshot = await Snapshot.take(sql);
  // A title that has never run has no tables. Any money booked to it still shows, as rounds that are missing.
  const titles = [];
  for (const title of TITLES) if (await snapshot.hasTable(`${schemaOf(title.id)}.rounds`)) titles.push(title);
  if (titles.length === 0 || !(await snapshot.hasTable('wallet.ledger')))
    throw new Error('the database holds no ledger and rounds of Banca');
  const games = titles.map((title) => title.id);
  const hasSeries = games.includes('besouro-turbo');

  const findings = new Findings();
  const seeds = new SeedReader(seedKey);
  await seeds.checkSealed(snapshot, findings);
  const queries = faultQueries(games);
  if (hasSeries) queries.push(['series', SERIES_FAULTS]);
  for (const [check, query] of queries)
    await snapshot.each<Finding>(`select * from (${query}) fault ("roundId", "playerId", detail)`, (fault) =>
      findings.add(check, fault, fault.detail),
    );

  let replayedRounds = 0;
  let unreplayedRounds = 0;
  for (const title of titles) {
    const editions = await loadMaths(snapshot, title, findings);
    const counts = await replayTitle(snapshot, title, editions, seeds, findings);
    replayedRounds += counts.replayedRounds;
    unreplayedRounds += counts.unreplayedRounds;
  }
  const series = hasSeries ? await checkSeries(snapshot, seeds, findings) : 0;
  const [totals] = await snapshot.rows<LedgerTotals>(totalsQuery(games));
  if (!totals) throw new Error('the database gave no totals');

  const standing = unreplayedRounds > 0 ? 'incomplete' : 'passed';
  return {
    outcome: findings.listed.length > 0 ? 'failed' : standing,
    checks: (Object.keys(CHECKS) as CheckName[]).map((name) => ({ name, findings: findings.count(name) })),
    findings: findings.listed,
    ...totals,
    replayedRounds,
    unreplayedRounds,
    series,
    currency: 'BRL',
    seconds: Math.round(performance.now() - startedAt) / 1000,
  };
}

/** Audits a PostgreSQL database, live or not. Without the seed key, only rounds of revealed seeds are replayed. */
export async function auditDatabase(url: string, seedKey: string | undefined): Promise<AuditReport> {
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
    return await audit(client, seedKey);
  } finally {
    await client.end();
  }
}

/** Audits an open PGlite, whose one connection it keeps until it is done. */
export function auditPglite(pglite: PGlite, seedKey: string | undefined): Promise<AuditReport> {
  return pglite.transaction((tx) => audit(tx, seedKey));
}
