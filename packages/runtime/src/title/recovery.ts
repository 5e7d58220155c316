import { accountOf } from '@banca/contracts/account-id';
import { TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import { isNotNull } from 'drizzle-orm';
import type { Context } from '../context.ts';
import { rowsWhere } from '../db/batch.ts';
import type { Actor, ServiceRouter } from '../http/service-router.ts';
import { RECOVERY_ROUTES } from '../recovery.ts';
import { drive, takeDefault } from './choosing.ts';
import type { Lifecycle } from './lifecycle.ts';
import { rounds } from './schema.ts';
import { driveAll, reservedRounds } from './sweep.ts';

/** A title's part in `banca recover`. `interrupt` closes whatever it has on sale, and says how many. */
export function recoveryRoutes(
  context: Context,
  route: ServiceRouter,
  lifecycle: Lifecycle,
  interrupt?: () => Promise<number>,
): void {
  async function finish({ actor }: Actor): Promise<number> {
    const open = await context.db.read(async ({ orm }) =>
      orm.select({ id: rounds.id, playerId: rounds.playerId }).from(rounds).where(isNotNull(rounds.dueAt)),
    );
    const targets = new Map(open.map((target) => [target.id, target]));
    for await (const page of reservedRounds(context, '2999-01-01T00:00:00Z'))
      for (const { roundId: id, playerId } of page) targets.set(id, { id, playerId });
    const { setAside } = await context.db.read((reader) =>
      reader.load({
        setAside: rowsWhere(rounds, rounds.id, targets.keys(), "failure->>'isSetAside' = 'true'"),
      }),
    );
    for (const { id: roundId, playerId } of setAside) {
      const call = { params: { playerId, roundId }, body: { reason: 'unplayable after a restore' }, actor };
      await context.ask('wallet', WALLET_ROUTES.refundRound, call);
      const { operator, demo } = accountOf(playerId);
      // The route for staff finds no round of a demo.
      if (demo) await lifecycle.markVoid({ id: roundId, playerId });
      else await context.ask(context.name, TITLE_ROUTES.voidRound, { ...call, operator });
    }
    const playable = [...targets.values()].filter(({ id }) => !setAside.some((row) => row.id === id));
    await driveAll(context, lifecycle, playable, (batch, row) =>
      row.stage === 'offered' ? takeDefault(batch, row) : drive(batch, row, batch.now),
    );
    return targets.size;
  }

  route(RECOVERY_ROUTES.finishRounds, async ({ who }) => ({ count: await finish(who) }));
  route(RECOVERY_ROUTES.interrupt, async () => ({ count: (await interrupt?.()) ?? 0 }));
  route(RECOVERY_ROUTES.refuseLostBets, async ({ body }) => ({
    count: await lifecycle.refuseLostBets(body.bets),
  }));
}
