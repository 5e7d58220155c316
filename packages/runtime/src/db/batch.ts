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
  columns: [field: string, PgColumn][];
  keys: PgColumn[];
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

function recordsOf(placeholder: string, columns: readonly [string, PgColumn][]): string {
  const fields = columns.map(([key, column]) => `"${key}" ${column.getSQLType()}`);
  return `json_to_recordset(${placeholder}::text::json) as given(${fields.join(', ')})`;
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
  const updates = names
    .filter((column) => !keyNames.includes(column))
    .map((column) => `${column} = excluded.${column}`);
  return {
    name,
    columns,
    keys,
    select: `select ${columns.map(selected).join(', ')} from ${name}`,
    insert: (placeholder) =>
      `insert into ${name} (${names.join(', ')}) select * from ${recordsOf(placeholder, given)}`,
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

/** The same rows, with one field worked out by constant SQL over the others. */
export function withField<Row>(
  table: PgTable,
  lookup: Lookup<Row>,
  field: keyof Row & string,
  value: string,
): Lookup<Row> {
  const fields = fragmentsOf(table).columns.map(([key]) => `${key === field ? `${value} as ` : ''}"${key}"`);
  return {
    ...lookup,
    sql: (placeholder) => `select ${fields.join(', ')} from (${lookup.sql(placeholder)}) whole`,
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

/** Sets some fields of stored rows. Every row has the same fields, its primary key among them, and may appear once. */
export function updateRows<T extends PgTable>(table: T, rows: readonly Partial<T['$inferInsert']>[]): Change {
  function sql(placeholder: string): string {
    const { name, columns, keys } = fragmentsOf(table);
    const given = columns.filter(([field]) => field in (rows[0] ?? {}));
    const sets = given.flatMap(([field, column]) =>
      keys.includes(column) ? [] : `"${column.name}" = given."${field}"`,
    );
    // With `=`, a plan made while the table was small could read all of it, to join by hash or by order.
    const matches = given.flatMap(([field, column]) =>
      keys.includes(column) ? `stored."${column.name}" = any(array[given."${field}"])` : [],
    );
    return `update ${name} stored set ${sets.join(', ')} from ${recordsOf(placeholder, given)} where ${matches.join(' and ')}`;
  }
  return { param: JSON.stringify(rows), isEmpty: rows.length === 0, sql };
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
