import type { Context } from '@banca/runtime/context';
import { insertRows, saveRows } from '@banca/runtime/db/batch';
import { logAction } from '@banca/runtime/operator-log';
import { RECOVERY_ROUTES } from '@banca/runtime/recovery';
import type { ServiceRouter } from '@banca/runtime/shell';
import { forEveryPlayer } from './every-player.ts';
import type { RestoreGuard } from './restore-guard.ts';
import { revealedSeeds, seeds } from './schema.ts';
import { rotate, type SeedSource } from './seeds.ts';

export function recoveryRoutes(
  { db }: Context,
  source: SeedSource,
  guard: RestoreGuard,
  route: ServiceRouter,
): void {
  route(RECOVERY_ROUTES.begin, async () => ({ lastInUseAt: await guard.beginRecovery() }));

  // The next seed may have been played and revealed too, so each player is rotated twice.
  route(RECOVERY_ROUTES.retireSeeds, async ({ who }) => {
    const count = await forEveryPlayer(db, async (tx, rows) => {
      const first = rows.map((row) => rotate(source, row, row.clientSeed, who.at));
      const second = first.map(({ next }) => rotate(source, next, next.clientSeed, who.at));
      await tx.write([
        saveRows(
          seeds,
          second.map(({ next }) => next),
        ),
        insertRows(
          revealedSeeds,
          [...first, ...second].map(({ revealed }) => revealed),
        ),
      ]);
      return rows.length;
    });
    await db.transact([], (tx) => tx.write([logAction(who, 'seeds.retire', '*', null, { players: count })]));
    return { count };
  });

  route(RECOVERY_ROUTES.end, async () => {
    await guard.endRecovery();
    return { count: 1 };
  });
}
