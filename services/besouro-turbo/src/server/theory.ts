import type { Period, Pool, StorageReader, Theory } from 'banca/sdk/server';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf } from '../rules/prize-table.ts';
import { besouroTurboStudy } from '../rules/study.ts';
import type { Tables } from './tables.ts';

/** A first series counts for any earlier time too, so there is always one. */
const ON_SALE = `select distinct table_version as version from series
  where coalesce(pool->>'id', '') = $3::text
    and (opened_at < $2::timestamptz or id like '%-1') and (closed_at is null or closed_at >= $1::timestamptz)`;

/** Spans every table that was on sale. It reads the tables alone, so it tells nothing of what was sold. */
export async function theoryOf(
  reader: StorageReader,
  tables: Tables,
  maths: BesouroMaths,
  { startsAt, endsAt }: Period,
  pool: Pool,
): Promise<Theory> {
  const rtps: number[] = [];
  let standardDeviation = 0;
  for (const { version } of await reader.query<{ version: string }>(ON_SALE, [startsAt, endsAt, pool.id])) {
    const table = await tables.get(reader, version);
    const { rtp, rtpWithoutZBall } = figuresOf(maths, table);
    rtps.push(rtp, rtpWithoutZBall);
    standardDeviation = Math.max(standardDeviation, besouroTurboStudy.parSheet(table).standardDeviation);
  }
  return { rtp: { low: Math.min(...rtps), high: Math.max(...rtps) }, standardDeviation };
}
