import { accountOf } from '@banca/contracts/account-id';
import { amountText } from '@banca/contracts/currencies';
import { controlsInForce } from './player-controls.ts';
import { type Refusal, refuse, refuseWith } from '@banca/contracts/codes';
import type { Operator } from '@banca/contracts/operator';
import type { Message, Payload, Purchase } from '@banca/contracts/topics';
import { event, type RoundRef } from '@banca/runtime/messages';
import { type Book, reservedCents, type AccountState, spendableCents } from './book.ts';
import { whyNotGranted } from './grants.ts';
import { limitRefusal, paceRefusal } from './limit-refusals.ts';
import { clockIdOf, hasTimeLimit, withDebit } from './play-clock.ts';
import type { OutsideBatch } from './outside/outside-batch.ts';
import {
  ALL_PLAY,
  type PlayClock,
  type Reservation,
  type RefusalRow,
  type SettlementRow,
  switchScope,
} from './schema.ts';
import { spendingAt } from './spending.ts';

/** What a batch knows of its rounds, and what it has added. */
export interface Batch {
  book: Book;
  switchedOff: ReadonlySet<string>;
  /** Operators whose wallet is, or is about to be, of another kind than this replica knows. */
  changingWallet?: ReadonlySet<string>;
  settled: Map<string, SettlementRow>;
  refused: Map<string, Refusal>;
  /** Purchases already in the ledger: the amount by debit id. */
  purchased: Map<string, number>;
  clocks: Map<string, PlayClock>;
  settingsOf: (playerId: string) => Pick<Operator, 'timeZone' | 'rules'>;
  newClocks: Map<string, PlayClock>;
  newSettlements: SettlementRow[];
  newRefusals: RefusalRow[];
  /** Gets the money of the players that it covers from their operator's wallet. */
  outside?: Pick<OutsideBatch, 'covers' | 'debit'>;
}

function reservationOf(player: AccountState, id: string): Reservation | undefined {
  return player.reservations.find((reservation) => reservation.id === id);
}

function voidOf({ refused }: Batch, { roundId }: RoundRef): Refusal | undefined {
  const refusal = refused.get(roundId);
  return refusal?.code === 'ROUND_VOIDED' ? refusal : undefined;
}

function whyNotReserve(
  { book, switchedOff, clocks, settingsOf }: Batch,
  player: AccountState,
  { game, amountCents }: { game: string; amountCents: number },
  isBet: boolean,
): Refusal | undefined {
  const { playerId, spending } = player.account;
  const { operator, currency } = accountOf(playerId);
  if (switchedOff.has(switchScope(operator, ALL_PLAY)))
    return refuse('PLAY_DISABLED', 'all play is switched off');
  if (switchedOff.has(switchScope(operator, game))) return refuse('GAME_DISABLED', `${game} is switched off`);
  const { now } = book;
  const { timeZone, rules } = settingsOf(playerId);
  const clock = clocks.get(clockIdOf(playerId));
  return (
    limitRefusal(controlsInForce(book, playerId), {
      now,
      timeZone,
      currency,
      amountCents,
      reservedCents: reservedCents(player),
      spending: spending ? spendingAt(spending, now) : undefined,
      clock,
    }) ?? (isBet ? paceRefusal(clock, rules.minRoundMs ?? 0, now) : undefined)
  );
}

function keepTime({ book, clocks, newClocks, settingsOf }: Batch, playerId: string, isBet: boolean): void {
  const { timeZone, rules } = settingsOf(playerId);
  if (!rules.minRoundMs && !hasTimeLimit(controlsInForce(book, playerId).limits)) return;
  const clock = withDebit(clocks.get(clockIdOf(playerId)), { playerId, isBet }, book.now, timeZone);
  clocks.set(clock.playerId, clock);
  newClocks.set(clock.playerId, clock);
}

function whyNotFunded(player: AccountState, amountCents: number): Refusal | undefined {
  const { currency } = accountOf(player.account.playerId);
  const balance = spendableCents(player);
  return balance < amountCents
    ? refuseWith(
        'INSUFFICIENT_FUNDS',
        `${amountText(amountCents, currency)} are needed, and the balance is ${amountText(balance, currency)}`,
        { amountCents, balanceCents: balance, currency },
      )
    : undefined;
}

/**
 * Stakes and purchases pass the same guards, and each id is decided once. One that waits for an operator's wallet
 * comes here again when the call has ended, so the guards hold at the moment that the money is reserved.
 */
function reserve(
  batch: Batch,
  id: string,
  request: RoundRef & { amountCents: number; maxWinCents?: number; grantId?: string },
  barred?: Refusal,
): Refusal | 'waiting' | undefined {
  const { playerId, game, roundId, amountCents, maxWinCents, grantId } = request;
  const player = batch.book.player(playerId);
  if (reservationOf(player, id) || batch.settled.has(id) || batch.purchased.has(id)) return undefined;
  const earlier = batch.refused.get(id);
  if (earlier) return earlier;

  const { outside } = batch;
  const refusal =
    barred ??
    whyNotReserve(batch, player, request, id === roundId) ??
    (outside?.covers(playerId) ? outside.debit(id, request) : whyNotFunded(player, amountCents));
  if (refusal === 'waiting') return refusal;
  if (!refusal) {
    keepTime(batch, playerId, id === roundId);
    if (grantId) batch.book.addToGrant(grantId, 'played', 1);
    batch.book.reserve(player, {
      id,
      roundId,
      playerId,
      game,
      amountCents,
      maxWinCents,
      grantId,
      since: batch.book.now,
    });
  } else {
    batch.refused.set(id, refusal);
    batch.newRefusals.push({ id, refusal, ...(accountOf(playerId).demo && { playerId }) });
  }
  return refusal;
}

export function reserveStake(batch: Batch, request: Payload<'stake.requested'>): Message | undefined {
  const { book } = batch;
  const { grantId, bet } = request;
  if ((request.amountCents === 0) !== Boolean(grantId && bet) || (grantId && !bet))
    throw new Error('a stake is zero for a free round alone, which names its grant and its bet');
  const isLate = request.expiresAt !== undefined && Date.parse(request.expiresAt) < Date.parse(book.now);
  const expired = isLate
    ? refuse('BET_EXPIRED', 'the bet waited too long for its stake, and cost nothing')
    : undefined;
  const ungranted = grantId
    ? whyNotGranted(book.grant(grantId), { ...request, grantId }, book.now)
    : undefined;
  const changing = batch.changingWallet?.has(accountOf(request.playerId).operator)
    ? refuse('WALLET_UNAVAILABLE', "the operator's wallet is being changed")
    : undefined;
  const refusal = reserve(batch, request.roundId, request, expired ?? ungranted ?? changing);
  if (refusal === 'waiting') return undefined;
  if (refusal) return event('stake.refused', request, book.now, { refusal });
  const { currency, amountCents, streams } = request;
  return event('stake.reserved', request, book.now, {
    currency,
    // A seed service of version 1.0 takes no amount of zero.
    ...(grantId && bet ? { amountCents: bet.stakeCents, grantId } : { amountCents }),
    streams,
    balanceCents: spendableCents(book.player(request.playerId)),
  });
}

export function reservePurchase(batch: Batch, request: Payload<'purchase.requested'>): Message | undefined {
  const { book } = batch;
  const { currency, debitId, amountCents } = request;
  const voided = voidOf(batch, request);
  if (voided) return event('stake.refused', request, book.now, { refusal: voided });
  const player = book.player(request.playerId);
  const refusal = reserve(
    batch,
    debitId,
    request,
    reservationOf(player, request.roundId) ? undefined : refuse('NO_OFFER', 'the round is not open'),
  );
  if (refusal === 'waiting') return undefined;
  if (refusal) return event('purchase.refused', request, book.now, { debitId, refusal });
  return event('purchase.reserved', request, book.now, {
    currency,
    debitId,
    amountCents,
    balanceCents: spendableCents(player),
  });
}

/** Whichever message names a purchase first posts it. One that names money never reserved is dead-lettered. */
export function postPurchase(batch: Batch, round: RoundRef, { debitId, amountCents }: Purchase): void {
  const { playerId, roundId } = round;
  if (batch.purchased.get(debitId) === amountCents || voidOf(batch, round)) return;
  const player = batch.book.player(playerId);
  const reservation = reservationOf(player, debitId);
  if (reservation?.roundId !== roundId || reservation.amountCents !== amountCents || debitId === roundId) {
    throw new Error(`the round reserved no purchase ${debitId} of ${amountCents} centavos`);
  }
  batch.book.release(player, reservation);
  batch.book.post(player, 'purchase', debitId, roundId, -amountCents);
  batch.purchased.set(debitId, amountCents);
}

function pay(batch: Batch, resolved: Payload<'round.resolved'>): SettlementRow {
  const { book } = batch;
  const { playerId, game, roundId, winCents, purchases, round } = resolved;
  const player = book.player(playerId);
  const stake = reservationOf(player, roundId);
  if (stake?.game !== game || stake.roundId !== roundId) throw new Error('the round reserved no stake');
  const wageredCents = purchases.reduce((sum, purchase) => sum + purchase.amountCents, stake.amountCents);
  if (round.roundId !== roundId || round.wageredCents !== wageredCents)
    throw new Error('the round shows other wagers than were reserved');
  const { grantId = null } = stake;
  if (grantId !== (round.grantId ?? null)) throw new Error('the round shows another grant than was spent');
  if (!Number.isSafeInteger(player.account.postedCents + winCents))
    throw new Error('the win would overflow the balance');

  for (const purchase of purchases) postPurchase(batch, resolved, purchase);
  for (const reservation of player.reservations)
    if (reservation.roundId === roundId) book.release(player, reservation);
  if (grantId) book.addToGrant(grantId, 'winCents', winCents);
  else book.post(player, 'stake', roundId, roundId, -stake.amountCents);
  if (winCents > 0) book.post(player, grantId ? 'free_win' : 'win', roundId, roundId, winCents);

  const settlement: SettlementRow = {
    roundId,
    playerId,
    game,
    mathVersion: round.mathVersion ?? '',
    stakeCents: round.stakeCents,
    wageredCents,
    winCents,
    balanceCents: spendableCents(player),
    // A free round that wins nothing posts nothing, so the account's time may be old.
    settledAt: player.account.postedAt > book.now ? player.account.postedAt : book.now,
    grantId,
    requestId: resolved.requestId ?? null,
  };
  book.noteSettled(stake, settlement.settledAt);
  batch.settled.set(roundId, settlement);
  batch.newSettlements.push(settlement);
  return settlement;
}

function overMaximum(
  { book }: Batch,
  { playerId, roundId, winCents }: Payload<'round.resolved'>,
): Refusal | undefined {
  const maximum = reservationOf(book.player(playerId), roundId)?.maxWinCents ?? Number.POSITIVE_INFINITY;
  if (winCents <= maximum) return undefined;
  return { code: 'WIN_ABOVE_MAXIMUM', detail: `the win is above the declared maximum of ${maximum}` };
}

/** No switch or limit applies here. A win above the maximum leaves the stake reserved, for staff to void. */
export function settle(batch: Batch, resolved: Payload<'round.resolved'>): Message {
  const refusal = voidOf(batch, resolved) ?? overMaximum(batch, resolved);
  if (refusal) return event('stake.refused', resolved, batch.book.now, { refusal });
  const { playerId, winCents, balanceCents, settledAt } =
    batch.settled.get(resolved.roundId) ?? pay(batch, resolved);
  if (playerId !== resolved.playerId || winCents !== resolved.winCents)
    throw new Error('the round was already settled otherwise');
  const round = {
    ...resolved.round,
    status: 'settled' as const,
    winCents,
    balanceCents,
    settledAt,
    paidAt: settledAt,
  };
  return event('round.settled', resolved, batch.book.now, { currency: resolved.currency, round });
}
