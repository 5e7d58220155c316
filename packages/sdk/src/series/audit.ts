import { type AuditCheck, type AuditScope, newerColumn, SCALE, SEEDED_COLUMNS } from '../audit.ts';
import { type PlannedTable, prizeCentsOf } from './planned.ts';
import type { Reconciled } from './reconciliation.ts';
import { Resale, type ResaleRules, type SaleRow, type SeriesRow } from './resale.ts';
import { type PrizeTable, SALES_PER_PAGE } from './schemas.ts';
import { tableVersionOf } from './stock.ts';

// These checks import nothing of the host that sells series, so that a fault in it cannot hide itself.

export interface SeriesAuditRules<Table extends PrizeTable, Own> extends ResaleRules<Table, Own> {
  game: string;
  /** SQL that is true of a round `r` that must have a ticket. */
  isTicket: string;
  /** A query for the title's own faults, as `reportRows` takes it. */
  ownFaults?(scope: AuditScope): Promise<string>;
}

/** A free round costs nothing, and its ticket counts at its stake. */
const TICKET_PRICE = "coalesce(nullif(r.cost_cents, 0), (r.bet->>'stakeCents')::bigint)";
const POOL_OF_ROUND = "coalesce(substring(r.player_id from '^.*' || chr(31)), '')";

const ticketFaults = (schema: string, isTicket: string, rounds: string, sales: string): string => `
  select r.id, r.player_id, 'it was rolled, but no series sold it a ticket'
  from ${rounds} r where stage not in ('staking', 'refused') and ${isTicket}
    and split_part(r.player_id, chr(31), 3) <> 'demo' and not exists (
      select from ${sales} s join ${schema}.series on series.id = s.series_id where s.round_id = r.id)
  union all
  select r.id, r.player_id, 'its ticket is from the series of another operator, currency or maths version'
  from ${rounds} r join ${sales} s on s.round_id = r.id join ${schema}.series on series.id = s.series_id
  where ${POOL_OF_ROUND} <> coalesce(${newerColumn('series', 'pool', 'json')}->>'id', '')
    or r.math_version <> ${newerColumn('series', 'math_version', 'text')}`;

/** The series to sell again, each with the page to start from, and the rows that this takes. */
type Logs = Record<'starts' | 'pages' | 'sales' | 'rounds', string>;

/** A run from a checkpoint starts at the last sealed page that was passed, but sells whole a series that has opened, closed or been reconciled. */
async function logsOf({ since, ofRounds }: AuditScope, schema: string): Promise<Logs> {
  const whole = { pages: `${schema}.sale_pages`, sales: `${schema}.sales`, rounds: `${schema}.rounds` };
  if (!since) return { starts: `(select id, 0 as page from ${schema}.series)`, ...whole };
  const { isNew, rowsAt } = since;
  const starts = `(select id, greatest(min(page), 0) as page from (
    select id, 0 as page from ${schema}.series where ${isNew('series')}
    union all select series_id, position / ${SALES_PER_PAGE} - 1 from ${await ofRounds(whole.sales, 'round_id')} s where ${isNew('s')}) changed group by 1)`;
  const ofStarts = (table: string, condition: string): Promise<string> =>
    rowsAt(
      table,
      `select found.* from ${starts} starts, lateral (select ctid from ${table} where series_id = starts.id and ${condition} offset 0) found`,
    );
  const sales = await ofStarts(whole.sales, `position >= starts.page * ${SALES_PER_PAGE}`);
  return {
    starts,
    sales,
    pages: await ofStarts(whole.pages, 'true'),
    rounds: await rowsAt(
      whole.rounds,
      `select ctid from ${whole.rounds} where id = any(array(select round_id from ${sales} s))`,
    ),
  };
}

const seriesQuery = (schema: string, stocks: string, { starts, pages }: Logs): string => `
  select series.id as "seriesId", series.stake_cents::float8 as "stakeCents", series.table_version as "tableVersion",
    closed_at is not null as "isClosed", to_json(series)->'interrupted_after' as "interruptedAfter", log_hash as "logHash", reconciliation, stocks.unsold as stock, pages.hashes as "pageHashes",
    case when starts.page > 0 then json_build_object('page', starts.page, 'unsold', first.unsold) end as "from"
  from ${schema}.series join ${starts} starts on starts.id = series.id
  left join ${pages} first on first.series_id = series.id and first.page = starts.page
  left join (${stocks}) stocks on series.id = stocks.id and stocks.unsold::text <> '[]'
  left join (select series_id, string_agg(hash, ',' order by page) as hashes from ${pages} p group by 1) pages
    on pages.series_id = series.id`;

/** Each series' own row, then its sales in order. */
const logQuery = (schema: string, stocks: string, logs: Logs): string => `
  select "seriesId" as key, -1 as position, row_to_json(head) as item from (${seriesQuery(schema, stocks, logs)}) head
  union all
  select sold."seriesId", sold.position, row_to_json(sold) from (
    select s.series_id as "seriesId", s.position, s.ticket_id as "ticketId", s.pick, s.prize_row as "row", s.round_id as "roundId",
      r.draw, ${TICKET_PRICE}::float8 / ${SCALE} as "costCents",
      r.win_cents::float8 / ${SCALE} as "winCents", r.refusal->>'code' = 'ROUND_VOIDED' as "isVoid", ${SEEDED_COLUMNS}
    from ${logs.sales} s left join ${logs.rounds} r on r.id = s.round_id) sold
  order by 1, 2`;

async function hasTable(scope: AuditScope, name: string): Promise<boolean> {
  let found = false;
  await scope.each(`select 1 where to_regclass('${name}') is not null`, () => (found = true));
  return found;
}

/** Returns how many series it sold again. */
async function checkSeries<Table extends PrizeTable, Own>(
  scope: AuditScope,
  schema: string,
  rules: ResaleRules<Table, Own>,
): Promise<number> {
  const tables = new Map<string, Table>();
  await scope.each<{ version: string; file: Table }>(
    `select version, file from ${schema}.prize_tables`,
    ({ version, file }) => {
      if (tableVersionOf(file) === version) tables.set(version, file);
    },
  );

  // A database of version 1.0.0 has the default pool alone.
  let stocks = `select concat_ws('-', stake_cents, serial) as id, unsold from ${schema}.stocks`;
  if (await hasTable(scope, `${schema}.pool_stocks`))
    stocks += ` union all select concat_ws('-', stake_cents, code, serial), unsold from ${schema}.pool_stocks`;

  let count = 0;
  let current: { id: string; resale: Resale<Table, Own>; hasFault: boolean } | undefined;
  function endCurrent(): void {
    const fault = current?.hasFault === false && current.resale.end();
    if (fault) scope.report({}, `series ${current?.id}: ${fault}`);
    current = undefined;
  }

  function digestOf(sale: SaleRow): string | undefined {
    try {
      return scope.digestsOf(sale, [])?.[0];
    } catch {
      // The replay has already named a round whose seed is missing.
      return undefined;
    }
  }

  await scope.each<{ key: string; item: SeriesRow<Own> | SaleRow }>(
    logQuery(schema, stocks, await logsOf(scope, schema)),
    ({ key, item }) => {
      if ('tableVersion' in item) {
        endCurrent();
        count++;
        const table = tables.get(item.tableVersion);
        if (table) current = { id: key, resale: new Resale(item, table, rules), hasFault: false };
        else scope.report({}, `series ${key}: its prize table is missing or altered`);
      } else if (current?.id !== key) {
        scope.report(item, `series ${key} is unknown or has no sound table`);
      } else if (!current.hasFault) {
        // Every later sale depends on this one, so only the first fault of a series says anything.
        const fault = current.resale.sell(item, digestOf(item));
        if (fault) scope.report(item, `in series ${key}, ${fault}`);
        current.hasFault = fault !== undefined;
      }
    },
  );
  endCurrent();
  return count;
}

/** Sells every series of a title again from its table and the seeds. */
export function seriesAudit<Table extends PrizeTable, Own>(rules: SeriesAuditRules<Table, Own>): AuditCheck {
  const schema = `"${rules.game.replaceAll('-', '_')}"`;
  return {
    name: 'series',
    async run(scope) {
      if (rules.ownFaults) await scope.reportRows(await rules.ownFaults(scope));
      // In a database of version 1.0.0, a title that was not yet sold in series has no such tables.
      if (!(await hasTable(scope, `${schema}.series`))) return { series: 0 };
      const rounds = await scope.ofRounds(`${schema}.rounds`, 'id');
      const sales = await scope.ofRounds(`${schema}.sales`, 'round_id');
      await scope.reportRows(ticketFaults(schema, rules.isTicket, rounds, sales));
      return { series: await checkSeries(scope, schema, rules) };
    },
  };
}

/** For a game of chance that is sold as tickets. Its rounds are tickets where their maths file says so. */
export function plannedSeriesAudit(game: string): AuditCheck {
  const versions = `"${game.replaceAll('-', '_')}".math_versions`;
  return seriesAudit<PlannedTable, Reconciled>({
    game,
    isTicket: `r.math_version in (select version from ${versions} where file->'series' is not null)`,
    dueCents: prizeCentsOf,
    paidOf: ({ paidCents }) => ({ ticketsCents: paidCents, boughtCents: 0 }),
  });
}
