import type { Stream } from '@banca/contracts/round';

/** A round's seed as SEEDED_COLUMNS selects it: in the clear once revealed, else sealed. */
export interface Seeded {
  playerId: string;
  revealedSeed: string | null;
  sealedSeed: string | null;
  clientSeed: string;
  nonce: number;
}

/** Of a title's rounds, named `r`. */
export const SEEDED_COLUMNS = `r.player_id as "playerId", r.client_seed as "clientSeed", r.nonce::float8 as nonce,
  (select server_seed from seed.revealed_seeds where server_seed_hash = r.server_seed_hash limit 1) as "revealedSeed",
  (select sealed_seed from seed.seeds where player_id = r.player_id and server_seed_hash = r.server_seed_hash limit 1) as "sealedSeed"`;

/** SQL for text as centavos. Null for text of another form, so that a mangled record is a finding and does not stop the audit. */
export function asCents(text: string): string {
  return `case when ${text} ~ '^[0-9]{1,18}$' then (${text})::bigint end`;
}

export interface FindingSubject {
  roundId?: string | null;
  playerId?: string | null;
}

/** What the audit lends to a check: one read-only moment of the database. */
export interface AuditScope {
  /**
   * SQL for the rows of a table whose indexed `column` names a round that this run covers, which needs an alias.
   * A check that names the table instead reads all of it, in a run from a checkpoint too.
   */
  readonly ofRounds: (table: string, column: string) => Promise<string>;
  /** There only in a run that carries on from a checkpoint. */
  readonly since?: {
    /** SQL that is true of a row, by its alias, that was written since. */
    readonly isNew: (row: string) => string;
    /** SQL for the rows of a table whose `ctid` the query selects. */
    readonly rowsAt: (table: string, places: string) => Promise<string>;
  };
  each<Row>(query: string, visit: (row: Row) => void): Promise<void>;
  /** Reports each row of a query that selects what is wrong, as a round id, a player id and a sentence. */
  reportRows(query: string): Promise<void>;
  /** `detail` is printed, so it must hold no secret. */
  report(subject: FindingSubject, detail: string): void;
  /** Undefined when the seed is still secret and the audit has no key. Throws if the seed is missing. */
  digestsOf(round: Seeded, streams: readonly Stream[]): string[] | undefined;
}

/** A check of a title's own tables. Every title's money, seeds and replay are audited without one. */
export interface AuditCheck {
  /** The line of the report that its findings go under. */
  readonly name: string;
  /** What it holds to be true. Not needed under a name that the audit already has. */
  readonly description?: string;
  /** Returns how many series it checked, if it checks series. */
  run(scope: AuditScope): Promise<{ series: number } | undefined>;
}

/**
 * A column that a database of version 1.0.0 lacks, as null there. PostgreSQL looks for the name in the row first,
 * and then in the query around it.
 */
export function newerColumn(table: string, name: string, type: string): string {
  return `(select (select ${name} from (select ${table}.*) own) from (select null::${type} as ${name}) lacking)`;
}

/** What the title's amounts are multiplied by in the currency of the round `r`. */
export const SCALE = `coalesce(${newerColumn('r', 'scale', 'int8')}, 1)`;
