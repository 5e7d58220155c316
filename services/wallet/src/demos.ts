import { accountIdOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { DEMO_LIFETIME_MS, DEMOS_PER_PURGE, WALLET_DEMO_ROUTES } from '@banca/contracts/routes/demos';
import { wholeNumber } from '@banca/runtime/config';
import { type Context, later } from '@banca/runtime/context';
import { insertRows } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import { ROUND_NAMESPACE, uuidV5 } from '@banca/runtime/ids';
import type { Operators } from '@banca/runtime/operators';
import type { ServiceRouter } from '@banca/runtime/shell';
import { and, eq, gt } from 'drizzle-orm';
import { Book } from './book.ts';
import { isExcluded } from './limits.ts';
import { controlsInForce } from './player-controls.ts';
import { openBook } from './routes.ts';
import { demos, transfers } from './schema.ts';
import { makeTransfer } from './transfers.ts';

/** In a title's amounts, so times the currency's scale. */
const PLAY_MONEY_CENTS = 100_000;
const HOUR_MS = 60 * 60 * 1000;

/** An open round is waited for, but not for ever: one that is set aside never ends. */
const END_DEMOS = `update demos set is_purging = true where player_id in (
    select player_id from demos d
    where opened_at < $1::text::timestamptz
      and (opened_at < $2::text::timestamptz or not exists (select from holds where player_id = d.player_id))
    order by opened_at limit ${DEMOS_PER_PURGE})
  returning player_id as id`;

async function refuseExcluded(reader: Reader, now: string, accountId: string): Promise<void> {
  const { limits } = controlsInForce(await openBook(reader, now, accountId), accountId);
  if (isExcluded(limits, now))
    throw new Refused(refuse('SELF_EXCLUDED', `the player is excluded until ${limits.excludedUntil}`));
}

/** A demo is a new account on the ledger, whatever wallet its operator has. */
export function demoRoutes(context: Context, route: ServiceRouter, operators: Operators): void {
  const { db, env, randomBytes } = context;
  const perMinute = wholeNumber(env, 'BANCA_DEMOS_PER_MINUTE', 120, 0);

  route(WALLET_DEMO_ROUTES.openDemo, async ({ who, body }) => {
    const { operator, currency, scale } = await operators.terms(who);
    const accountIdFor = (playerId: string, demo: boolean): string =>
      accountIdOf({ operator, currency, demo, playerId });
    const playerId = accountIdFor(`demo-${randomBytes(8).toString('hex')}`, true);
    if (perMinute === 0) throw new Refused(refuse('PLAY_DISABLED', 'demo play is switched off'));
    await db.transact([`demos\n${operator}`], async (tx) => {
      if (body.playerId) await refuseExcluded(tx, who.at, accountIdFor(body.playerId, false));
      const isRecent = and(eq(demos.operator, operator), gt(demos.openedAt, later(who.at, -60_000)));
      if ((await tx.orm.$count(demos, isRecent)) >= perMinute)
        throw new Refused(refuse('RATE_LIMITED', `an operator may open ${perMinute} demos a minute`));
      const book = new Book(who.at, { accounts: [], reservations: [] });
      const id = uuidV5(ROUND_NAMESPACE, `demo\n${playerId}`);
      const amountCents = PLAY_MONEY_CENTS * scale;
      const deposit = makeTransfer(book, { id, playerId, requestId: null, kind: 'deposit', amountCents });
      await tx.write([
        ...book.changes(),
        insertRows(transfers, [deposit]),
        insertRows(demos, [{ playerId, operator, openedAt: who.at, isPurging: false }]),
      ]);
    });
    return { playerId };
  });

  route(WALLET_DEMO_ROUTES.endDemos, async ({ who }) => {
    const openedBefore = [1, 48].map((hours) => later(who.at, -DEMO_LIFETIME_MS - hours * HOUR_MS));
    const ended = await db.transact(['purge of demos'], (tx) =>
      tx.query<{ id: string }>(END_DEMOS, openedBefore),
    );
    return { playerIds: ended.map(({ id }) => id) };
  });
}
