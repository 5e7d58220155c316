import type { Pool, Scope } from '@banca/sdk/server';
import { isTicketFile } from '@banca/sdk/series/tickets';
import { MathsError, type Types } from '@banca/sdk/title';
import { rowsWhere } from '../db/batch.ts';
import type { Actor } from '../http/service-router.ts';
import { basisFrom } from './betting.ts';
import { reviewMaths } from './maths-review.ts';
import type { Served } from './maths-store.ts';
import { memories } from './schema.ts';
import { storageOf } from './storage.ts';

/** What a title's route may do for one caller. A title reaches its catalogue in no other way. */
export function scopeOf<T extends Types>(served: Served<T>, who: Actor, pool: Pool): Scope<T> {
  const { catalogue } = served;
  const { db } = served.context;
  const settings = served.operators.settingsOf(pool.operator);
  const seriesSize = served.planned && settings?.draw === 'series' ? settings.seriesSize : undefined;
  return {
    pool,
    storage: storageOf(db, who),

    async mathsInPlay() {
      const [first, ...rest] = (await db.read((reader) => catalogue.current(reader, pool.operator))).values();
      if (!first) throw new Error('the title has no maths in play');
      return [first, ...rest];
    },

    reviewMaths: (file, stakesCents) => reviewMaths(served, pool, file, stakesCents),

    async publishMaths(file, dryRun) {
      if (isTicketFile(file))
        throw new MathsError('series: Banca adds this field itself; publish the file without it');
      const read = catalogue.read(file);
      // A version that is already in hand has its figures worked out.
      const next = catalogue.has(read.version) ? catalogue.get(read.version) : read;
      const review = await reviewMaths(served, pool, next.file);
      if (seriesSize) await served.planned?.checkSellable(next, seriesSize);
      if (!dryRun) await catalogue.publish(next, who);
      return {
        variant: next.variant,
        mathVersion: next.version,
        rtp: review.after.rtp,
        published: !dryRun,
        review,
      };
    },

    withdrawMaths: (variant) => catalogue.withdraw(variant, who),

    async basisOf(playerId, { version }) {
      if (seriesSize) return null;
      const { kept } = await db.read((reader) =>
        reader.load({ kept: rowsWhere(memories, memories.playerId, [playerId]) }),
      );
      return basisFrom(kept[0], version);
    },
  };
}
