import { accountOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import { uuidV5 } from '@banca/runtime/ids';
import { logAction } from '@banca/runtime/operator-log';
import type { ServiceRouter } from '@banca/runtime/shell';
import { VOIDED } from '@banca/runtime/title/failing';
import { and, eq } from 'drizzle-orm';
import { Book, spendableCents } from './book.ts';
import type { Links } from './outside/links.ts';
import { openRound } from './outside/load.ts';
import { accounts, grants, ledger, type Posting, refusals, reservations, settlements } from './schema.ts';

/** Releases what is reserved for a round, a free round too, and reverses the purchases already posted. Returns what came back. */
export function refund(
  book: Book,
  playerId: string,
  roundId: string,
  purchases: readonly Pick<Posting, 'ref' | 'playerCents'>[],
): number {
  const player = book.player(playerId);
  const stake = player.reservations.find((reservation) => reservation.id === roundId);
  if (!stake) return 0;
  if (stake.grantId) book.addToGrant(stake.grantId, 'played', -1);
  const before = spendableCents(player);
  for (const reservation of player.reservations)
    if (reservation.roundId === roundId) book.release(player, reservation);
  for (const { ref, playerCents } of purchases)
    book.post(player, 'purchase', uuidV5(ref, 'refund'), roundId, -playerCents);
  book.noteSettled(stake, book.now > player.account.postedAt ? book.now : player.account.postedAt);
  return spendableCents(player) - before;
}

/** A refund and a settlement take the same lock, so a round gets one or the other. */
export function refundRoute({ db, now }: Context, route: ServiceRouter, links: Links): void {
  route(WALLET_ROUTES.refundRound, ({ params: { playerId, roundId }, body: { reason }, who }) =>
    db.transact([playerId], async (tx) => {
      const { currency, demo } = accountOf(playerId);
      const { settled, refused, ...known } = await tx.load({
        accounts: rowsWhere(accounts, accounts.playerId, [playerId]),
        reservations: rowsWhere(reservations, reservations.playerId, [playerId]),
        grants: rowsWhere(grants, grants.playerId, [playerId]),
        settled: rowsWhere(settlements, settlements.roundId, [roundId]),
        refused: rowsWhere(refusals, refusals.id, [roundId]),
      });
      if (settled.length > 0) throw new Refused(refuse('ROUND_NOT_SET_ASIDE', 'the round has been paid'));
      if (refused.length > 0) return { refundedCents: 0, currency };
      const purchases = await tx.orm
        .select()
        .from(ledger)
        .where(and(eq(ledger.playerId, playerId), eq(ledger.roundId, roundId)));
      const book = new Book(now(), known);
      const refundedCents = refund(book, playerId, roundId, purchases);
      const outside = await openRound(tx, book, links, roundId);
      outside.refund(roundId);
      await tx.write([
        ...book.changes(),
        ...outside.changes(),
        insertRows(refusals, [{ id: roundId, refusal: VOIDED }]),
        // The log takes nothing under a demo's id, and the audit wants every refund in it.
        logAction(who, 'round.refund', demo ? roundId : playerId, null, { roundId, refundedCents, reason }),
      ]);
      return { refundedCents, currency };
    }),
  );
}
