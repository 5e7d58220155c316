import type { AuditReport } from '@banca/audit/report';
import { describeFinding } from '@banca/audit/report';
import type { Sql } from '@banca/audit/snapshot';
import { schemaOf } from '@banca/runtime/db/roles';
import type { Journal } from './journal.ts';
import { GAMES, SERVICES } from '../system/titles.ts';

/* What both fault harnesses read from the database itself. */

async function rowsOf<Row>(sql: Sql, text: string): Promise<Row[]> {
  return (await sql.query(text)).rows as Row[];
}

/** Rounds and closed series that some service still has work on. */
export async function unfinished(sql: Sql): Promise<string[]> {
  const sources = [
    ...GAMES.map((game) => `select 'round ' || id from ${schemaOf(game)}.rounds where due_at is not null`),
    "select 'round ' || round_id from wallet.holds",
    "select 'round ' || round_id from wallet.wallet_transactions where due_at is not null",
    "select 'round ' || round_id from wallet.waiting_messages",
    ...GAMES.map(
      (game) =>
        `select 'series ' || id from ${schemaOf(game)}.series where closed_at is not null and reconciled_at is null`,
    ),
  ];
  const rows = await rowsOf<{ name: string }>(
    sql,
    `select * from (${sources.join(' union ')}) work (name) order by 1`,
  );
  return rows.map((row) => row.name);
}

/** A hash of every row of every service, by table. */
export async function tableHashes(sql: Sql): Promise<Map<string, string>> {
  const schemas = SERVICES.map((service) => `'${schemaOf(service)}'`).join(', ');
  const tables = await rowsOf<{ name: string }>(
    sql,
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in (${schemas})
      and tablename not in ('heartbeats', 'outages', 'marks') order by 1`,
  );
  const hashes = new Map<string, string>();
  for (const { name } of tables) {
    const query = `select count(*) || ' ' || coalesce(sum(hashtextextended(t::text, 0)), 0) as hash from ${name} t`;
    hashes.set(name, (await rowsOf<{ hash: string }>(sql, query))[0]?.hash ?? '');
  }
  return hashes;
}

export async function expectUnchanged(
  sql: Sql,
  before: Map<string, string>,
  journal: Journal,
): Promise<void> {
  for (const [table, hash] of await tableHashes(sql))
    if (before.get(table) !== hash) journal.broken(`reading every topic again changed ${table}`);
}

/** No message of a harness is malformed, so any dead letter is a sound message that a service could not take. */
export async function expectNoDeadLetters(sql: Sql, journal: Journal): Promise<void> {
  for (const service of SERVICES) {
    const query = `select topic, cause from ${schemaOf(service)}.dead_letters order by time limit 5`;
    for (const { topic, cause } of await rowsOf<{ topic: string; cause: string }>(sql, query))
      journal.broken(`${service} dead-lettered a ${topic}: ${cause}`);
  }
}

export function expectPassed(report: AuditReport, journal: Journal): void {
  for (const finding of report.findings)
    journal.broken(`audit, ${finding.check}: ${describeFinding(finding)}`);
  if (report.outcome === 'incomplete') journal.broken('the audit could not replay every round');
}

/** The tables in which any row still names a demo's account. */
export async function tablesWithDemos(sql: Sql): Promise<string[]> {
  const found = [];
  for (const table of (await tableHashes(sql)).keys()) {
    const query = `select 1 from ${table} t where strpos(t::text, chr(31) || 'demo' || chr(31)) > 0 limit 1`;
    if ((await rowsOf(sql, query)).length > 0) found.push(table);
  }
  return found;
}

interface Booked {
  id: string;
  playerId: string;
  isRound: boolean;
  debitCents: number;
  creditCents: number;
}

/** Both ways: all that was told is in the ledger to the centavo, and all that is in the ledger was told. */
export async function compareWithLedger(sql: Sql, journal: Journal): Promise<void> {
  const booked = await rowsOf<Booked>(
    sql,
    `select coalesce(round_id, ref) as id, player_id as "playerId", round_id is not null as "isRound",
       -sum(least(player_cents, 0))::float8 as "debitCents", sum(greatest(player_cents, 0))::float8 as "creditCents"
     from (
       select ref, round_id, player_id, player_cents from wallet.ledger
       where kind not in ('wallet_debit', 'wallet_credit')
         and (round_id is not null or player_id not in (select player_id from wallet.demos))
       -- A free round that wins nothing has no posting.
       union all select round_id, round_id, player_id, 0 from wallet.settlements where grant_id is not null) booked
     group by 1, 2, 3 order by 1`,
  );
  for (const { id, playerId, isRound, debitCents, creditCents } of booked) {
    const round = journal.rounds.get(id);
    const transfer = journal.transfers.get(id);
    const agrees = isRound
      ? round?.playerId === playerId && round.wageredCents === debitCents && round.winCents === creditCents
      : transfer?.playerId === playerId && transfer.cents === creditCents - debitCents;
    if (!agrees)
      journal.broken(
        `${isRound ? 'round' : 'transfer'} ${id} of ${playerId} debits ${debitCents} and credits ${creditCents}, ` +
          `but the client was told ${JSON.stringify(round ?? transfer ?? 'nothing')}`,
      );
  }
  const ids = new Set(booked.map(({ id }) => id));
  for (const id of journal.transfers.keys())
    if (!ids.has(id)) journal.broken(`transfer ${id} was confirmed, but is not in the ledger`);
  for (const [id, { status, accepted, listed }] of journal.rounds) {
    if (status === 'open' || status === 'unknown') journal.broken(`round ${id} never ended`);
    if (status !== 'settled') continue;
    if (!ids.has(id)) journal.broken(`round ${id} was shown settled, but is not in the ledger`);
    if (accepted !== listed)
      journal.broken(
        `round ${id} took ${listed ?? 'no action'}, but the client was told of ${accepted ?? 'none'}`,
      );
  }
}
