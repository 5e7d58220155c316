/** What a `pg` client and a PGlite transaction have in common. */
export interface Sql {
  query(text: string): Promise<{ rows: unknown[] }>;
}

const PAGE_ROWS = 1000;

/** The audit reads whole tables, so hash joins are right however stale the planner's statistics are. */
const SETTINGS = {
  enable_nestloop: 'off',
  jit: 'off',
  cursor_tuple_fraction: '1',
  work_mem: '32MB',
  statement_timeout: '0',
};

/** Rows are found through indexes, however stale the statistics are. */
const LOOKUP_SETTINGS = { enable_nestloop: 'on', enable_seqscan: 'off', enable_bitmapscan: 'off' };
const AFTER_LOOKUP = { enable_nestloop: 'off', enable_seqscan: 'on', enable_bitmapscan: 'on' };

async function apply(sql: Sql, settings: Record<string, string>): Promise<void> {
  const calls = Object.entries(settings).map(([name, value]) => `set_config('${name}', '${value}', true)`);
  await sql.query(`select ${calls.join(', ')}`);
}

/** One moment of the whole database. It takes no lock that a service waits for. */
export class Snapshot {
  private readonly sql: Sql;
  private cursors = 0;
  private kept = 0;

  private constructor(sql: Sql) {
    this.sql = sql;
  }

  /** `sql` must be in a transaction that has run nothing yet. */
  static async take(sql: Sql): Promise<Snapshot> {
    await sql.query('set transaction isolation level repeatable read, read only');
    await apply(sql, SETTINGS);
    return new Snapshot(sql);
  }

  async rows<Row>(text: string): Promise<Row[]> {
    return (await this.sql.query(text)).rows as Row[];
  }

  /** Holds two pages at most: the server reads the next while this one is visited. */
  async each<Row>(text: string, visit: (row: Row) => void): Promise<void> {
    const cursor = `rows_${this.cursors++}`;
    await this.sql.query(`declare ${cursor} no scroll cursor for ${text}`);
    const fetchPage = (): Promise<Row[]> => this.rows<Row>(`fetch ${PAGE_ROWS} from ${cursor}`);
    for (let page = await fetchPage(); page.length > 0; ) {
      const visiting = Promise.resolve(page).then((rows) => rows.forEach((row) => visit(row)));
      [page] = await Promise.all([fetchPage(), visiting]);
    }
    await this.sql.query(`close ${cursor}`);
  }

  /** Works a value out once, and returns SQL for its text. A read-only transaction can make no table, but may set a setting. */
  async keep(value: string): Promise<string> {
    const name = `audit.kept_${this.kept++}`;
    await apply(this.sql, LOOKUP_SETTINGS);
    await this.sql.query(`select set_config('${name}', ${value}::text, true) is null`);
    await apply(this.sql, AFTER_LOOKUP);
    return `current_setting('${name}')`;
  }

  async hasTable(name: string): Promise<boolean> {
    const [row] = await this.rows<{ found: boolean }>(`select to_regclass('${name}') is not null as found`);
    return row?.found ?? false;
  }

  /** The ids of the titles that have run on this database. */
  async storedGames(): Promise<string[]> {
    const rows = await this.rows<{ schema: string }>(
      `select schemaname as schema from pg_tables where tablename in ('rounds', 'math_versions')
       group by 1 having count(*) = 2 order by 1`,
    );
    return rows.map(({ schema }) => schema.replaceAll('_', '-'));
  }
}

export function schemaOf(game: string): string {
  return `"${game.replaceAll('-', '_')}"`;
}
