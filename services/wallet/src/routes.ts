import type { OpenRound, Transfer } from '@banca/contracts/account';
import { refuse } from '@banca/contracts/codes';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { accountOf } from '@banca/contracts/account-id';
import { amountText } from '@banca/contracts/currencies';
import { CURRENCY } from '@banca/contracts/values';
import type { Operators } from '@banca/runtime/operators';
import { homeAccountId } from './player-controls.ts';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import type { Call } from '@banca/runtime/http/router';
import { ROUND_NAMESPACE, uuidV5 } from '@banca/runtime/ids';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import { OutageError } from '@banca/runtime/outage';
import type { ServiceRouter } from '@banca/runtime/shell';
import { and, eq, gt, lte } from 'drizzle-orm';
import { Book, reservedCents, spendableCents } from './book.ts';
import {
  accounts,
  type Reservation,
  reservations,
  settlements,
  type TransferRow,
  transfers,
} from './schema.ts';
import { heldKinds } from './outside/kind-lock.ts';
import { transactionsOf } from './outside/load.ts';
import { paymentOf } from './outside/transactions.ts';
import { makeTransfer } from './transfers.ts';

const OPEN_ROUNDS_PAGE = 500;

export async function openBook(reader: Reader, now: string, playerId: string): Promise<Book> {
  return new Book(
    now,
    await reader.load({
      accounts: rowsWhere(accounts, accounts.playerId, [playerId, homeAccountId(playerId)]),
      reservations: rowsWhere(reservations, reservations.playerId, [playerId]),
    }),
  );
}

function openRoundOf(
  { roundId, playerId, game, since }: Reservation,
  ofPlayer: readonly Reservation[],
): OpenRound {
  return {
    roundId,
    playerId,
    game,
    since,
    reservedCents: reservedCents({
      reservations: ofPlayer.filter((reservation) => reservation.roundId === roundId),
    }),
  };
}

export function moneyRoutes({ db, now }: Context, route: ServiceRouter, operators: Operators): void {
  async function transfer(
    kind: TransferRow['kind'],
    call: Call<typeof WALLET_ROUTES.deposit | typeof WALLET_ROUTES.withdraw, Actor>,
  ): Promise<Transfer> {
    const { playerId } = call.params;
    const account = accountOf(playerId);
    const { amountCents, currency = account.currency } = call.body;
    await operators.terms({ ...account, currency });
    if (currency !== account.currency)
      throw new Refused(refuse('INVALID_REQUEST', `currency: this account is in ${account.currency}`));
    // A key is the player's in every currency, so that a repeat in another one conflicts.
    const owner = homeAccountId(playerId);
    // No player id has a line break, so this name is never a round's.
    const id = uuidV5(ROUND_NAMESPACE, `transfer\n${owner} ${call.requestId}`);
    const row = await db.transact([playerId, owner], async (tx) => {
      const {
        made: [earlier],
        kinds: [wallet],
      } = await tx.load({
        made: rowsWhere(transfers, transfers.id, [id]),
        kinds: heldKinds(account.demo ? [] : [account.operator]),
      });
      if (earlier) return earlier;
      if (wallet?.kind === null) throw new OutageError(`the wallet of ${account.operator} is being changed`);
      if (wallet && wallet.kind !== 'ledger')
        throw new Refused(
          refuse('TRANSFERS_NOT_ALLOWED', `${account.operator} keeps its players' money in its own wallet`),
        );
      const book = await openBook(tx, now(), playerId);
      const before = { balanceCents: spendableCents(book.player(playerId)) };
      const made = makeTransfer(book, { id, playerId, kind, amountCents, requestId: call.requestId });
      const after = {
        balanceCents: made.balanceCents,
        transferId: id,
        amountCents: made.amountCents,
        refused: made.refusal?.code,
      };
      await tx.write([
        ...book.changes(),
        insertRows(transfers, [made]),
        logAction(call.who, `player.${kind}`, playerId, before, after),
      ]);
      return made;
    });
    const asked = row.isAll ? undefined : row.amountCents;
    if (row.kind !== kind || asked !== amountCents || row.playerId !== playerId) {
      const { currency: its } = accountOf(row.playerId);
      const amount = asked === undefined ? `the whole balance in ${its}` : amountText(asked, its);
      throw new Refused(refuse('IDEMPOTENCY_CONFLICT', `this key was used for a ${row.kind} of ${amount}`));
    }
    if (row.refusal) throw new Refused(row.refusal);
    return { transferId: id, amountCents: row.amountCents, balanceCents: row.balanceCents, currency };
  }

  route(WALLET_ROUTES.deposit, (call) => transfer('deposit', call));
  route(WALLET_ROUTES.withdraw, (call) => transfer('withdrawal', call));

  route(WALLET_ROUTES.player, async ({ params: { playerId } }) => {
    const { currency } = await operators.terms(accountOf(playerId));
    const player = (await db.read((reader) => openBook(reader, now(), playerId))).player(playerId);
    const openRounds = player.reservations
      .filter((reservation) => reservation.id === reservation.roundId)
      .map((stake) => openRoundOf(stake, player.reservations));
    return {
      playerId,
      balanceCents: spendableCents(player),
      reservedCents: reservedCents(player),
      currency,
      openRounds,
    };
  });

  route(WALLET_ROUTES.openRounds, ({ query: { game, before, cursor } }) =>
    db.read(async (reader) => {
      const wanted = and(
        eq(reservations.game, game),
        eq(reservations.id, reservations.roundId),
        lte(reservations.since, before),
        cursor ? gt(reservations.id, cursor) : undefined,
      );
      const stakes = await reader.orm
        .select()
        .from(reservations)
        .where(wanted)
        .orderBy(reservations.id)
        .limit(OPEN_ROUNDS_PAGE);
      const { all } = await reader.load({
        all: rowsWhere(
          reservations,
          reservations.playerId,
          stakes.map((stake) => stake.playerId),
        ),
      });
      return {
        rounds: stakes.map((stake) => openRoundOf(stake, all)),
        currency: CURRENCY,
        nextCursor: stakes[OPEN_ROUNDS_PAGE - 1]?.id ?? null,
      };
    }),
  );

  route(WALLET_ROUTES.settlements, async ({ body }) => {
    const { rows, outside } = await db.read((reader) =>
      reader.load({
        rows: rowsWhere(settlements, settlements.roundId, body.roundIds),
        outside: transactionsOf(body.roundIds),
      }),
    );
    return {
      settlements: rows.map(({ roundId, balanceCents, settledAt }) => ({
        roundId,
        balanceCents,
        settledAt,
        outsideWallet: paymentOf(
          outside.filter((row) => row.roundId === roundId),
          settledAt,
        ),
      })),
      currency: CURRENCY,
    };
  });
}
