import type { MathsVersion } from 'banca/sdk';
import type { Host, Pool } from 'banca/sdk/server';
import type { BesouroInfo, SeriesInfo } from '../rules/schemas.ts';
import type { BesouroTypes } from '../rules/title.ts';
import { findStocks, lockStocks, seriesOnSale } from './stock.ts';
import type { Tables } from './tables.ts';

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

export async function describe(
  host: Host<BesouroTypes>,
  tables: Tables,
  { maths, version }: MathsVersion<BesouroTypes>,
  pool: Pool,
): Promise<OwnInfo> {
  const { stakesCents, patterns } = maths;
  const shelves = stakesCents.map((stakeCents) => ({ pool, stakeCents }));
  let found = await host.storage.read((reader) => findStocks(reader, shelves));
  if (found.size < shelves.length)
    found = await host.storage.update([], (writer) => lockStocks(writer, tables, shelves, host.now()));
  const series: SeriesInfo[] = [];
  await host.storage.read(async (reader) => {
    for (const stock of [...found.values()].sort((a, b) => a.stakeCents - b.stakeCents))
      series.push(await tables.describe(reader, { ...stock, id: seriesOnSale(stock) }));
  });
  // Each series has an RTP of its own; the title's is the lowest, so that it overstates none.
  const rtp = Math.min(...series.map((each) => each.rtp));
  return {
    rules: RULES,
    stakesCents: [...stakesCents],
    rtp,
    mathVersion: version,
    patterns: [...patterns],
    series,
  };
}
