import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { wordsOf } from '@banca/sdk/engine';
import { commitment, digestsOf, type Words } from '@banca/sdk/fair';
import type { Title } from '@banca/sdk/title';
import { type Env, required } from '@banca/runtime/config';
import { Vault } from '@banca/seed/vault';
import type { Player } from './client.ts';

/** An administrator's connection, of `pg` or PGlite, and the deployment's secrets. */
export interface Inside {
  database: { query(text: string, params: string[]): Promise<unknown> };
  env: Env;
}

const MAX_TRIES = 5_000_000;

/** The words that a title gets for one nonce. */
export type WordsAt = (nonce: number) => [Words, ...Words[]];

/**
 * Reaches a rare round as only the holder of the database and the seed key could: plants a server seed,
 * searches for a client seed whose words `wanted` accepts, and rotates to the pair. The next bet has nonce 0.
 */
export async function arrangeSeeds(
  { database, env }: Inside,
  player: Player,
  title: Pick<Title, 'streams'>,
  wanted: (wordsAt: WordsAt) => boolean,
): Promise<{ serverSeed: string; clientSeed: string }> {
  const { nextServerSeedHash } = await player.call(PUBLIC_ROUTES.seed);
  const serverSeed = commitment(`planted ${nextServerSeedHash}`);
  const sealed = new Vault(required(env, 'BANCA_SEED_KEY')).seal(player.playerId, serverSeed);
  await database.query(
    'update seed.seeds set next_server_seed_hash = $1, next_sealed_seed = $2 where player_id = $3',
    [commitment(serverSeed), sealed, player.playerId],
  );

  for (let attempt = 0; attempt < MAX_TRIES; attempt++) {
    const clientSeed = `seed-${attempt}`;
    if (!wanted((nonce) => wordsOf(digestsOf(serverSeed, { clientSeed, nonce }, title.streams)))) continue;
    await player.rotate(clientSeed);
    return { serverSeed, clientSeed };
  }
  throw new Error(`no client seed in ${MAX_TRIES} gives the wanted round`);
}
