import type { Host, TitleServer } from 'banca/sdk/server';
import { readMaths } from '../rules/maths.ts';
import { readPrizeTable, tableVersionOf } from '../rules/prize-table.ts';
import { ROUTES } from '../rules/routes.ts';
import { SHIPPED_MATHS } from '../rules/shipped.ts';
import type { BesouroTypes } from '../rules/title.ts';
import { describe } from './describe.ts';
import { firstTable } from './first-table.ts';
import { interruptSeries } from './interrupting.ts';
import { publishFirstTable, publishOperatorsTable } from './publishing.ts';
import { reconcileClosedSeries } from './reconciling.ts';
import { roundRecords } from './records.ts';
import { seriesRoutes } from './routes.ts';
import { ClosedLogs, evidenceOf } from './sale-log.ts';
import { sellTickets } from './selling.ts';
import { Tables } from './tables.ts';
import { theoryOf } from './theory.ts';

const RECONCILE_PAUSE_MS = 1000;

const TABLES_IN_USE = `select table_version as version from stocks union select next_table_version from stocks
  union select table_version from pool_stocks union select table_version from chosen_tables`;
const MISMATCHES = "select count(*)::int from series where reconciliation->>'status' = 'mismatch'";

export default async function createServer(host: Host<BesouroTypes>): Promise<TitleServer<BesouroTypes>> {
  const { storage } = host;
  const maths = readMaths(SHIPPED_MATHS);
  const first = await firstTable(host, maths);
  const tables = new Tables(maths, tableVersionOf(first));
  const logs = new ClosedLogs();
  await publishFirstTable(storage, first, maths.stakesCents, host.now());
  // A rolled round cannot be cancelled, so these maths must be able to show every ticket that may be sold under them.
  await storage.read(async (reader) => {
    for (const { version } of await reader.query<{ version: string }>(TABLES_IN_USE))
      readPrizeTable(maths, await tables.get(reader, version));
  });

  seriesRoutes(host, tables);
  host.route(ROUTES.publishTable.service, (call) =>
    publishOperatorsTable(call, tables, maths, {
      file: call.body,
      dryRun: call.query.dryRun === 'true',
      stakeCents: call.query.stakeCents,
      at: host.now(),
    }),
  );
  host.every('reconciliation of closed series', RECONCILE_PAUSE_MS, () =>
    reconcileClosedSeries(host, tables),
  );
  host.gauge('banca_series_mismatches', 'Closed series that did not pay their prize table', async () => {
    const [row] = await storage.read((reader) => reader.query<{ count: number }>(MISMATCHES));
    return row?.count ?? 0;
  });

  return {
    maths: [SHIPPED_MATHS],
    describe: ([inPlay], pool) => describe(host, tables, inPlay, pool),
    theory: (version, period, pool) =>
      storage.read((reader) => theoryOf(reader, tables, version.maths, period, pool)),
    // What an operator publishes for this title is a prize table; its patterns and stakes are fixed.
    async publish(file, dryRun, scope) {
      const table = await publishOperatorsTable(scope, tables, maths, { file, dryRun, at: host.now() });
      return {
        variant: table.tableName,
        mathVersion: table.tableVersion,
        rtp: table.rtp,
        published: !dryRun,
      };
    },
    draw: (writer, buyers) => sellTickets(writer, tables, host.now(), buyers),
    interrupt: () => storage.update([], (writer) => interruptSeries(writer, tables, host.now())),
    finished: roundRecords,
    markedNumber: ({ action }) => Number(action.number),
    evidence: (round) => storage.read((reader) => evidenceOf(reader, tables, logs, round)),
  };
}
