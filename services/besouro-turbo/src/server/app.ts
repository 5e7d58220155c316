import type { BesouroInfo } from '@banca/contracts/titles/besouro-turbo';
import { readPrizeTable } from '../rules/prize-table.ts';
import { seriesIdOf } from '../rules/series.ts';
import { SHIPPED_MATHS } from '../rules/shipped.ts';
import { type BesouroTypes, besouroTurbo } from '../rules/title.ts';
import type { Context, Service, ServiceDefinition } from '@banca/runtime/context';
import { rowsWhere } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import type { Edition } from '@banca/runtime/title/catalogue';
import { createTitleService, TITLE_MIGRATIONS } from '@banca/runtime/title/service';
import { theoryRoute } from '@banca/runtime/title/theory';
import { firstTable } from './first-table.ts';
import { reconcileClosedSeries } from './reconciling.ts';
import { roundRecords, zBallDebited } from './records.ts';
import { seriesRoutes } from './routes.ts';
import { ClosedLogs, evidenceOf } from './sale-log.ts';
import { stocks } from './schema.ts';
import { sellTickets } from './selling.ts';
import { publishTable } from './stock.ts';
import { Tables } from './tables.ts';
import { theoryOf } from './theory.ts';

const RECONCILE_PAUSE_MS = 1000;

const RULES = [
  'A stake buys one ticket from a finite series: four cards of 15 numbers, and 30 balls out of 90.',
  'Each card pays its best pattern, and the cards add up.',
  'Up to three beetles mark a number each, free, after balls 8, 16 and 24.',
  'Some tickets offer a Z-Ball: one more number, for 80% of the prize that it is sure to win on top of the cards. An offer that expires is declined.',
  'The ticket decides the prize. Neither the beetles nor the choice of number change it.',
  'A series closes only by selling out. What is left of it is secret until then; after that its sale log is public.',
  'The RTP is wins over all money wagered in a whole series, if every Z-Ball is bought.',
];

type OwnInfo = Pick<BesouroInfo, 'rules' | 'stakesCents' | 'rtp' | 'mathVersion' | 'patterns' | 'series'>;

async function describe(
  reader: Reader,
  tables: Tables,
  edition: Edition<BesouroTypes> | undefined,
): Promise<OwnInfo> {
  if (!edition) throw new Error('the title has no maths in play');
  const { stakesCents, patterns } = edition.maths;
  const { onSale } = await reader.load({
    onSale: rowsWhere(stocks, stocks.stakeCents, stakesCents, 'true order by stake_cents'),
  });
  const series = [];
  for (const { stakeCents, serial, tableVersion } of onSale) {
    series.push(
      await tables.describe(reader, { id: seriesIdOf(stakeCents, serial), stakeCents, tableVersion }),
    );
  }
  // Each series has an RTP of its own; the title's is the lowest, so that it overstates none.
  const rtp = Math.min(...series.map((each) => each.rtp));
  return {
    rules: RULES,
    stakesCents: [...stakesCents],
    rtp,
    mathVersion: edition.version,
    patterns: [...patterns],
    series,
  };
}

async function create(context: Context): Promise<Service> {
  const { db, now } = context;
  const maths = besouroTurbo.readMaths(SHIPPED_MATHS);
  const tables = new Tables(maths);
  const logs = new ClosedLogs();
  await publishTable(db, await firstTable(context, maths), maths.stakesCents, now());
  // A rolled round cannot be cancelled, so these maths must be able to show every ticket that may be sold under them.
  await db.read(async (reader) => {
    const inUse = (await reader.orm.select().from(stocks)).flatMap((stock) => [
      stock.tableVersion,
      stock.nextTableVersion,
    ]);
    for (const version of new Set(inUse)) readPrizeTable(maths, await tables.get(reader, version));
  });

  const service = await createTitleService(context, {
    title: besouroTurbo,
    files: [SHIPPED_MATHS],
    describe: ([edition]) => db.read((reader) => describe(reader, tables, edition)),
    draw: (tx, buyers) => sellTickets(tx, tables, now(), buyers),
    finished: async (_tx, finished) => roundRecords(finished),
    debited: zBallDebited,
    evidence: (round) => db.read((reader) => evidenceOf(reader, tables, logs, round)),
  });
  seriesRoutes(context, service.route, maths, tables);
  theoryRoute(context, service, (edition, period) =>
    db.read((reader) => theoryOf(reader, tables, edition.maths, period)),
  );
  service.every('reconciliation of closed series', RECONCILE_PAUSE_MS, () =>
    reconcileClosedSeries(context, tables),
  );
  service.metrics.gauge(
    'banca_series_mismatches',
    'Closed series that did not pay their prize table',
    async () => {
      const [row] = await db.read((reader) =>
        reader.query<{ count: number }>(
          "select count(*)::int from series where reconciliation->>'status' = 'mismatch'",
        ),
      );
      return row?.count ?? 0;
    },
  );
  return service;
}

export const definition: ServiceDefinition = {
  migrations: [...TITLE_MIGRATIONS, 'services/besouro-turbo/migrations'],
  create,
};
