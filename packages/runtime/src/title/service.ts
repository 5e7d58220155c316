import type { GameInfo } from '@banca/contracts/catalogue';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import { CURRENCY } from '@banca/contracts/values';
import type { Title, Types } from '@banca/sdk/title';
import { wholeNumber } from '../config.ts';
import type { Context } from '../context.ts';
import { createShell, SHELL_MIGRATIONS, type Shell } from '../shell.ts';
import type { Rules } from './batch.ts';
import { Catalogue, type Edition } from './catalogue.ts';
import { createLifecycle, type StorageHooks } from './lifecycle.ts';
import { readingRoutes } from './reading.ts';
import type { RoundRow } from './schema.ts';
import { supportRoutes } from './support.ts';
import { sweep } from './sweep.ts';

export const TITLE_MIGRATIONS = [SHELL_MIGRATIONS, 'packages/runtime/migrations/title'];

export interface TitleSetup<T extends Types> extends StorageHooks<T>, Pick<Rules<T>, 'debited'> {
  title: Title<T>;
  /** The maths files to start with, one for each variant. Their RTP has been checked. */
  files: readonly unknown[];
  /** The title's own part of what `GET /v1/games/{game}` shows. */
  describe(inPlay: readonly Edition<T>[]): Promise<Pick<GameInfo, 'rules' | 'stakesCents' | 'rtp'>>;
  /** Proof of the round's draw, for its verification record. */
  evidence?: (row: RoundRow) => Promise<unknown>;
}

export interface TitleService<T extends Types> extends Shell {
  catalogue: Catalogue<T>;
}

export async function createTitleService<T extends Types>(
  context: Context,
  setup: TitleSetup<T>,
): Promise<TitleService<T>> {
  const { db, env } = context;
  const { title } = setup;
  const shell = createShell(context);
  const catalogue = new Catalogue(context, title);
  const rules: Rules<T> = {
    title,
    offerTtlMs: 1000 * wholeNumber(env, 'BANCA_OFFER_TTL_SECONDS', 300, 1, 86_400),
    stallMs: 1000 * wholeNumber(env, 'BANCA_STALL_SECONDS', 10, 1, 3600),
    edition: (version) => catalogue.edition(version),
    debited: setup.debited,
  };
  for (const file of setup.files) await catalogue.publish(catalogue.read(file));

  const lifecycle = createLifecycle(context, shell.metrics, rules, catalogue, setup);
  shell.consume(lifecycle.handler);
  sweep(context, shell, lifecycle, rules);
  readingRoutes(context, shell.route, catalogue, setup.evidence);
  supportRoutes(context, shell.route, lifecycle);

  shell.route(TITLE_ROUTES.game, async () => {
    const inPlay = await db.read((reader) => catalogue.current(reader));
    const own = await setup.describe([...inPlay.values()]);
    return {
      game: title.id,
      name: title.name,
      currency: CURRENCY,
      offerTtlSeconds: rules.offerTtlMs / 1000,
      ...own,
    };
  });
  shell.metrics.gauge('banca_open_rounds', 'Rounds that have not ended', async () => {
    const [row] = await db.read((reader) =>
      reader.query<{ open: number }>('select count(*)::int as open from rounds where due_at is not null'),
    );
    return row?.open ?? 0;
  });
  return { ...shell, catalogue };
}
