import type { TitleDefinition } from '@banca/sdk/definition';
import type { Pool, Scope } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import { rowsWhere } from '../db/batch.ts';
import type { Actor } from '../http/service-router.ts';
import { basisFrom } from './betting.ts';
import type { Catalogue } from './catalogue.ts';
import { memories } from './schema.ts';
import { storageOf } from './storage.ts';

/** What a title's route may do for one caller. A title reaches its catalogue in no other way. */
export function scopeOf<T extends Types>(
  { db }: Context,
  { study }: TitleDefinition<T>,
  catalogue: Catalogue<T>,
  who: Actor,
  pool: Pool,
): Scope<T> {
  return {
    pool,
    storage: storageOf(db, who),

    async mathsInPlay() {
      const [first, ...rest] = (await db.read((reader) => catalogue.current(reader, pool.operator))).values();
      if (!first) throw new Error('the title has no maths in play');
      return [first, ...rest];
    },

    async publishMaths(file, dryRun) {
      const next = catalogue.read(file);
      const { rtp } = study.parSheet(file);
      if (!dryRun) await catalogue.publish(next, who);
      return { variant: next.variant, mathVersion: next.version, rtp, published: !dryRun };
    },

    async basisOf(playerId, { version }) {
      const { kept } = await db.read((reader) =>
        reader.load({ kept: rowsWhere(memories, memories.playerId, [playerId]) }),
      );
      return basisFrom(kept[0], version);
    },
  };
}
