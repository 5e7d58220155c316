/** A Drizzle table, by the types of its rows. It needs a primary key, and a migration of the title's own. */
export interface Table {
  readonly $inferSelect: object;
  readonly $inferInsert: object;
}

export type Change =
  | { kind: 'insert' | 'save'; table: Table; rows: readonly object[] }
  | { kind: 'log'; action: string; subject: string; before: unknown; after: unknown };

/** The title's own schema, for the length of one piece of work. */
export interface StorageReader {
  /** The rows whose field has one of the values. `lock` takes them in the field's order, until the work ends. */
  find<T extends Table>(
    table: T,
    field: keyof T['$inferSelect'] & string,
    values: Iterable<string | number>,
    options?: { lock?: true },
  ): Promise<T['$inferSelect'][]>;
  /**
   * One `select`, `with`, `insert`, `update` or `delete`, with no semicolon. It is prepared once, so its text must not
   * vary with its data. Banca's own tables in this schema, such as `rounds`, may change in any release.
   */
  query<Row>(text: string, params?: readonly unknown[]): Promise<Row[]>;
}

export interface StorageWriter extends StorageReader {
  /** In one statement, so no two changes may touch the same row. */
  write(changes: readonly Change[]): Promise<void>;
}

/** Banca opens and ends each piece of work. Work must not start another, since the sandbox has one connection. */
export interface Storage {
  read<T>(work: (reader: StorageReader) => Promise<T>): Promise<T>;
  /** All or nothing. Work under the same lock name takes turns, across replicas. */
  update<T>(lockNames: readonly string[], work: (writer: StorageWriter) => Promise<T>): Promise<T>;
}

/** Column defaults are not applied: a field left out is null. */
export function insertRows<T extends Table>(table: T, rows: Iterable<T['$inferInsert']>): Change {
  return { kind: 'insert', table, rows: [...rows] };
}

/** Inserts, or replaces the row with the same primary key. Each key may appear once. */
export function saveRows<T extends Table>(table: T, rows: Iterable<T['$inferInsert']>): Change {
  return { kind: 'save', table, rows: [...rows] };
}

/** An entry in the operator log, under the caller's name. Only a route's storage takes one. */
export function logAction(action: string, subject: string, before: unknown, after: unknown): Change {
  return { kind: 'log', action, subject, before, after };
}
