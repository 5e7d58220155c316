import type { Host, TitleServer } from 'banca/sdk/server';
import { readMaths } from '../rules/maths.ts';
import { readPrizeTable } from '../rules/prize-table.ts';
import { ROUTES } from '../rules/routes.ts';
import { SHIPPED_MATHS } from '../rules/shipped.ts';
import type { BesouroTypes } from '../rules/title.ts';
import { describe } from './describe.ts';
import { firstTable, usualTable } from './first-table.ts';
import { publishOperatorsTable } from './publishing.ts';
import { roundRecords } from './records.ts';
import { seriesRules } from './series.ts';
import { theoryOf } from './theory.ts';

export default async function createServer(host: Host<BesouroTypes>): Promise<TitleServer<BesouroTypes>> {
  const maths = readMaths(SHIPPED_MATHS);
  const series = await host.sellSeries(seriesRules(maths, await firstTable(host, maths), host.log));
  // A rolled round cannot be cancelled, so these maths must be able to show every ticket that may be sold under them.
  for (const table of await series.tablesInUse()) readPrizeTable(maths, table);

  host.route(ROUTES.publishTable.service, (call) =>
    publishOperatorsTable(call, series, maths, {
      file: call.body,
      dryRun: call.query.dryRun === 'true',
      stakeCents: call.query.stakeCents,
    }),
  );

  return {
    ...series.hooks,
    maths: [SHIPPED_MATHS],
    tables: { ...series, usual: usualTable(host) },
    async describe([inPlay], pool, seriesId) {
      const onSale = await series.onSale(pool);
      const played = seriesId === undefined ? [] : [await series.named(seriesId)];
      return describe(inPlay, [
        ...new Map([...onSale, ...played].map((each) => [each.stakeCents, each])).values(),
      ]);
    },
    theory: async (version, period, pool) => theoryOf(version.maths, await series.tablesSold(pool, period)),
    // What an operator publishes for this title is a prize table; its patterns and stakes are fixed.
    async publish(file, dryRun, scope) {
      const table = await publishOperatorsTable(scope, series, maths, { file, dryRun });
      return {
        variant: table.tableName,
        mathVersion: table.tableVersion,
        rtp: table.rtp,
        published: !dryRun,
        review: table.review,
      };
    },
    finished: roundRecords,
    markedNumber: ({ action }) => Number(action.number),
  };
}
