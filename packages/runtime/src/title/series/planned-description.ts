import type { Description, MathsVersion } from '@banca/sdk/definition';
import { figuresOfTable, type PlannedTable, type SeriesCatalogue } from '@banca/sdk/series/planned';
import type { SeriesOnSale } from '@banca/sdk/series/selling';
import { prizesOf } from '@banca/sdk/series/stock';
import type { Tickets } from '@banca/sdk/series/tickets';
import type { Types } from '@banca/sdk/title';
import type { TicketVersion } from './ticket-versions.ts';

type Version = MathsVersion<Types>;
export type Describe = (inPlay: readonly [Version, ...Version[]]) => Description | Promise<Description>;
export type Offered = SeriesOnSale<PlannedTable> & { maths: TicketVersion };

const RULES = [
  'A stake buys one ticket from a finite series. The ticket decides the prize, and no choice changes it.',
  "The RTP and the odds are those of a whole series. A prize too rare for the series' size has no ticket.",
  'A series closes by selling out. What is left of it is not shown until then, though whoever sees every win can count them; after that its sale log is public.',
];

/**
 * A title's description for an operator who sells series. `latest` has a version for each variant. One that has no
 * series under it is shown under the maths that it does sell.
 */
export async function describeSeries(
  tickets: Tickets,
  describe: Describe,
  latest: readonly TicketVersion[],
  offered: readonly Offered[],
): Promise<Description & SeriesCatalogue> {
  async function descriptionOf(
    shown: readonly Offered[],
    fallback: readonly TicketVersion[] = [],
  ): Promise<Description> {
    const [first, ...rest] = (shown.length > 0 ? shown.map(({ maths }) => maths) : fallback).map(
      ({ ordinary, version }) => ({ ...ordinary, version }),
    );
    if (!first) throw new Error('the title has no maths in play');
    const own = tickets.describe(
      await describe([first, ...rest]),
      shown.map(({ table }) => table),
    );
    // Each series has an RTP of its own; the title's is the lowest, so that it overstates none.
    const rtp = shown.length > 0 ? Math.min(...shown.map(({ table }) => figuresOfTable(table).rtp)) : own.rtp;
    return { ...own, rtp, rules: [...RULES, ...own.rules] };
  }

  const leading = latest.flatMap(
    ({ variant, version }) =>
      offered.find(({ maths }) => maths.version === version) ??
      offered.find(({ maths }) => maths.variant === variant) ??
      [],
  );
  const series = await Promise.all(
    offered.map(async (each) => {
      const { seriesId, seriesIds, stakeCents, tableVersion, table, maths } = each;
      const isLeading = leading.some((other) => other.tableVersion === tableVersion);
      return {
        seriesId,
        seriesIds,
        variant: maths.variant,
        stakeCents,
        mathVersion: maths.version,
        tableVersion,
        leftOut: table.leftOut,
        ...figuresOfTable(table),
        game: isLeading ? undefined : { ...(await descriptionOf([each])) },
      };
    }),
  );
  const tables = new Map(offered.map(({ tableVersion, table }) => [tableVersion, table]));
  return {
    ...(await descriptionOf(leading, latest)),
    stakesCents: [...new Set(offered.map(({ stakeCents }) => stakeCents))].sort((a, b) => a - b),
    series,
    prizeTables: Object.fromEntries(
      [...tables].map(([version, table]) => [
        version,
        prizesOf(table, (row) => row.multiple).map(({ prizeCents: multiple, tickets: count }) => ({
          multiple,
          tickets: count,
        })),
      ]),
    ),
  };
}
