import { getTableColumns, getTableName } from 'drizzle-orm';
import { getTableConfig, type PgColumn, type PgTable } from 'drizzle-orm/pg-core';

/*
 * A batch is read in one statement and written in one, with SQL derived from the Drizzle tables. Rows
 * travel as a single JSON parameter, so the text does not depend on the batch's size and is prepared once.
 */

export interface Statement {
  text: string;
  params: unknown[];
}

/** One table's share of a statement. `sql` takes the placeholder of its only parameter. */
interface Part {
  sql(placeholder: string): string;
  param: unknown;
  isEmpty: boolean;
}

export interface Lookup<Row> extends Part {
  readonly rowType?: Row;
}
export type Change = Part;
export type Loaded<Lookups> = {
  [Name in keyof Lookups]: Lookups[Name] extends Lookup<infer Row> ? Row[] : never;
};

interface Fragments {
  name: string;
  select: string;
  insert: (placeholder: string) => string;
  onConflict: string;
}

const fragmentsByTable = new WeakMap<PgTable, Fragments>();

function selected([key, column]: [string, PgColumn]): string {
  const isInstant = column.getSQLType().startsWith('timestamp');
  const value = isInstant
    ? `to_char("${column.name}" at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
    : `"${column.name}"`;
  return `${value} as "${key}"`;
}

function describe(table: PgTable): Fragments {
  const name = `"${getTableName(table)}"`;
  const columns = Object.entries<PgColumn>(getTableColumns(table));
  const given = columns.filter(([, column]) => !column.generatedIdentity);
  const keys =
    getTableConfig(table).primaryKeys[0]?.columns ??
    given.map(([, column]) => column).filter((column) => column.primary);
  const keyNames = keys.map((column) => `"${column.name}"`);
  const names = given.map(([, column]) => `"${column.name}"`);
  const record = given.map(([key, column]) => `"${key}" ${column.getSQLType()}`).join(', ');
  const updates = names
    .filter((column) => !keyNames.includes(column))
    .map((column) => `${column} = excluded.${column}`);
  return {
    name,
    select: `select ${columns.map(selected).join(', ')} from ${name}`,
    insert: (placeholder) =>
      `insert into ${name} (${names.join(', ')}) select * from json_to_recordset(${placeholder}::text::json) as given(${record})`,
    onConflict: `on conflict (${keyNames.join(', ')}) do update set ${updates.join(', ')}`,
  };
}

function fragmentsOf(table: PgTable): Fragments {
  const fragments = fragmentsByTable.get(table) ?? describe(table);
  fragmentsByTable.set(table, fragments);
  return fragments;
}

function matching(column: PgColumn, placeholder: string): string {
  return `"${column.name}" = any(${placeholder}::${column.getSQLType()}[])`;
}

/** The rows whose column has one of the values. `also` is a further condition in constant SQL. */
export function rowsWhere<T extends PgTable>(
  table: T,
  column: PgColumn,
  values: Iterable<string | number>,
  also = 'true',
): Lookup<T['$inferSelect']> {
  const param = [...new Set(values)];
  return {
    param,
    isEmpty: param.length === 0,
    sql: (placeholder) => `${fragmentsOf(table).select} where ${matching(column, placeholder)} and ${also}`,
  };
}

/** Column defaults are not applied: a field left out is null. */
export function insertRows<T extends PgTable>(table: T, rows: Iterable<T['$inferInsert']>): Change {
  const list = [...rows];
  return { param: JSON.stringify(list), isEmpty: list.length === 0, sql: fragmentsOf(table).insert };
}

/** Inserts, or replaces the row with the same primary key. Each key may appear once. */
export function saveRows<T extends PgTable>(table: T, rows: Iterable<T['$inferInsert']>): Change {
  const { insert, onConflict } = fragmentsOf(table);
  return { ...insertRows(table, rows), sql: (placeholder) => `${insert(placeholder)} ${onConflict}` };
}

export function deleteRows(table: PgTable, column: PgColumn, values: Iterable<string | number>): Change {
  const param = [...values];
  return {
    param,
    isEmpty: param.length === 0,
    sql: (placeholder) => `delete from ${fragmentsOf(table).name} where ${matching(column, placeholder)}`,
  };
}

export function loadStatement(lookups: readonly (readonly [string, Part])[]): Statement {
  const columns = lookups.map(
    ([name, part], index) =>
      `(select json_agg(found) from (${part.sql(`$${index + 1}`)}) found) as "${name}"`,
  );
  return { text: `select ${columns.join(', ')}`, params: lookups.map(([, part]) => part.param) };
}

/** The changes see one snapshot, so no two of them may touch the same row. */
export function writeStatement(changes: readonly Change[]): Statement {
  const steps = changes.map((change, index) => `step${index} as (${change.sql(`$${index + 1}`)})`);
  return { text: `with ${steps.join(', ')} select 1`, params: changes.map((change) => change.param) };
}
