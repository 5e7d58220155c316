import type { Env } from '@banca/runtime/config';
import { saveRows } from '@banca/runtime/db/batch';
import type { Database } from '@banca/runtime/db/database';
import { logAction } from '@banca/runtime/operator-log';
import { forEveryPlayer } from './every-player.ts';
import { marks, seeds } from './schema.ts';
import { openVault } from './vault.ts';

/** Longer than a running service goes without writing its mark. */
const RUNNING_MS = 15_000;

/** Puts every sealed seed under BANCA_SEED_KEY, during play. Returns how many players' seeds it moved. */
export async function reseal(db: Database, env: Env, now: string, mayBeRunning: boolean): Promise<number> {
  const { sealer } = await openVault(db, env);
  const [mark] = mayBeRunning ? await db.read(async ({ orm }) => orm.select().from(marks)) : [];
  if (mark?.keyId && mark.keyId !== sealer.keyId && Date.parse(now) - Date.parse(mark.at) < RUNNING_MS)
    throw new Error(
      'the seed service is running with another BANCA_SEED_KEY; restart it with the new keys first',
    );

  const players = await forEveryPlayer(db, async (tx, rows) => {
    const moved = rows.flatMap((row) => {
      const sealedSeed = sealer.reseal(row.playerId, row.sealedSeed);
      const nextSealedSeed = sealer.reseal(row.playerId, row.nextSealedSeed);
      const isSame = sealedSeed === row.sealedSeed && nextSealedSeed === row.nextSealedSeed;
      return isSame ? [] : [{ ...row, sealedSeed, nextSealedSeed }];
    });
    await tx.write([saveRows(seeds, moved)]);
    return moved.length;
  });
  const who = { actor: 'banca reseal', at: now };
  await db.transact([], (tx) =>
    tx.write([logAction(who, 'seeds.reseal', '*', null, { players, keyId: sealer.keyId })]),
  );
  return players;
}
