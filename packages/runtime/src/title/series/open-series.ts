import type { Pool } from '@banca/sdk/server';
import type { StorageReader } from '@banca/sdk/storage';
import type { Operators } from '../../operators.ts';
import { scopeOfPool } from '../pools.ts';

/** How long another replica's sale or publication can go unseen. */
export const FRESH_MS = 1000;

/** More tickets than all replicas can take at one moment. Nearer a series' end than this, they take turns. */
export const NEAR_THE_END = 5000;

export interface OpenSeries {
  seriesId: string;
  stakeCents: number;
  mathVersion: string | null;
  lane: number;
  tableVersion: string;
  /** It must not leave the service. */
  sold: number;
}

/** Of a pool, oldest first. */
export const OPEN_SERIES = `select id as "seriesId", stake_cents::float8 as "stakeCents", math_version as "mathVersion",
    coalesce(lane, 0) as lane, table_version as "tableVersion",
    coalesce((select max(position) + 1 from sales where series_id = series.id), 0) as sold
  from series where closed_at is null and coalesce(pool->>'id', '') = $1 order by opened_at, id`;

/** How many series each pool sells side by side at a stake. */
export class Lanes {
  private readonly operators: Pick<Operators, 'settingsOf'> | undefined;
  /** When each pool was last seen to have no series beyond the first of a stake. */
  private readonly singleAt = new Map<string, number>();

  constructor(operators?: Pick<Operators, 'settingsOf'>) {
    this.operators = operators;
  }

  countFor({ operator }: Pool): number {
    return this.operators?.settingsOf(operator)?.seriesPerStake ?? 1;
  }

  /** Null while the pool has one series for each stake, which is asked of the database only now and then. */
  async openIn(reader: StorageReader, pool: Pool, now: string): Promise<OpenSeries[] | null> {
    if (!this.operators || scopeOfPool(pool.id).demo) return null;
    const [isSingle, at] = [this.countFor(pool) === 1, Date.parse(now)];
    if (isSingle && Math.abs(at - (this.singleAt.get(pool.id) ?? 0)) < FRESH_MS) return null;
    this.singleAt.delete(pool.id);
    const open = await reader.query<OpenSeries>(OPEN_SERIES, [pool.id]);
    // Series outlast a setting that is lowered.
    if (!isSingle || open.some(({ lane }) => lane > 0)) return open;
    this.singleAt.set(pool.id, at);
    return null;
  }
}
