import { type Refusal, refuse } from '@banca/contracts/codes';
import type { Message, Payload, Purchase } from '@banca/contracts/topics';
import { event, type Thread } from '@banca/runtime/messages';
import { type Book, heldCents, type Purse, spendableCents } from './book.ts';
import { controlsAt, limitRefusal } from './limits.ts';
import { ALL_PLAY, type Hold, type RefusalRow, type SettlementRow } from './schema.ts';

/** What a batch knows of its rounds, and what it has added. */
export interface Desk {
  book: Book;
  switchedOff: ReadonlySet<string>;
  settled: Map<string, SettlementRow>;
  refused: Map<string, Refusal>;
  /** Purchases already in the ledger: the amount by debit id. */
  purchased: Map<string, number>;
  newSettlements: SettlementRow[];
  newRefusals: RefusalRow[];
}

function holdOf(purse: Purse, id: string): Hold | undefined {
  return purse.holds.find((hold) => hold.id === id);
}

function whyNotHold(
  { book, switchedOff }: Desk,
  purse: Purse,
  game: string,
  amountCents: number,
): Refusal | undefined {
  if (switchedOff.has(ALL_PLAY)) return refuse('PLAY_DISABLED', 'all play is switched off');
  if (switchedOff.has(game)) return refuse('GAME_DISABLED', `${game} is switched off`);
  const { controls } = purse.account;
  const limited =
    controls &&
    limitRefusal(controlsAt(controls, book.now), book.now, amountCents, heldCents(purse), purse.spending);
  if (limited) return limited;
  const balance = spendableCents(purse);
  return balance < amountCents
    ? refuse('INSUFFICIENT_FUNDS', `${amountCents} centavos are needed, and the balance is ${balance}`)
    : undefined;
}

/** Stakes and purchases pass the same guards, and each id is decided once. */
function reserve(
  desk: Desk,
  id: string,
  request: Thread & { amountCents: number },
  barred?: Refusal,
): Refusal | undefined {
  const { playerId, game, roundId, amountCents } = request;
  const purse = desk.book.purse(playerId);
  if (holdOf(purse, id) || desk.settled.has(id) || desk.purchased.has(id)) return undefined;
  const earlier = desk.refused.get(id);
  if (earlier) return earlier;

  const refusal = barred ?? whyNotHold(desk, purse, game, amountCents);
  if (!refusal) desk.book.hold(purse, { id, roundId, playerId, game, amountCents, since: desk.book.now });
  else {
    desk.refused.set(id, refusal);
    desk.newRefusals.push({ id, refusal });
  }
  return refusal;
}

export function reserveStake(desk: Desk, request: Payload<'stake.requested'>): Message {
  const { book } = desk;
  const refusal = reserve(desk, request.roundId, request);
  if (refusal) return event('stake.refused', request, book.now, { refusal });
  const { currency, amountCents, streams } = request;
  return event('stake.reserved', request, book.now, {
    currency,
    amountCents,
    streams,
    balanceCents: spendableCents(book.purse(request.playerId)),
  });
}

export function reservePurchase(desk: Desk, request: Payload<'purchase.requested'>): Message {
  const { book } = desk;
  const { currency, debitId, amountCents } = request;
  const purse = book.purse(request.playerId);
  const refusal = reserve(
    desk,
    debitId,
    request,
    holdOf(purse, request.roundId) ? undefined : refuse('NO_OFFER', 'the round is not open'),
  );
  if (refusal) return event('purchase.refused', request, book.now, { debitId, refusal });
  return event('purchase.reserved', request, book.now, {
    currency,
    debitId,
    amountCents,
    balanceCents: spendableCents(purse),
  });
}

/** Whichever message names a purchase first posts it. One that names money never held is dead-lettered. */
export function postPurchase(
  desk: Desk,
  { playerId, roundId }: Thread,
  { debitId, amountCents }: Purchase,
): void {
  if (desk.purchased.get(debitId) === amountCents) return;
  const purse = desk.book.purse(playerId);
  const hold = holdOf(purse, debitId);
  if (hold?.roundId !== roundId || hold.amountCents !== amountCents || debitId === roundId) {
    throw new Error(`the round holds no purchase ${debitId} of ${amountCents} centavos`);
  }
  desk.book.release(purse, hold);
  desk.book.post(purse, 'purchase', debitId, roundId, -amountCents);
  desk.purchased.set(debitId, amountCents);
}

function pay(desk: Desk, resolved: Payload<'round.resolved'>): SettlementRow {
  const { book } = desk;
  const { playerId, game, roundId, winCents, purchases, round } = resolved;
  const purse = book.purse(playerId);
  const stake = holdOf(purse, roundId);
  if (stake?.game !== game || stake.roundId !== roundId) throw new Error('the round holds no stake');
  const wageredCents = purchases.reduce((sum, purchase) => sum + purchase.amountCents, stake.amountCents);
  if (round.roundId !== roundId || round.wageredCents !== wageredCents)
    throw new Error('the round shows other wagers than were held');
  if (!Number.isSafeInteger(purse.account.postedCents + winCents))
    throw new Error('the win would overflow the balance');

  for (const purchase of purchases) postPurchase(desk, resolved, purchase);
  for (const hold of purse.holds) if (hold.roundId === roundId) book.release(purse, hold);
  book.post(purse, 'stake', roundId, roundId, -stake.amountCents);
  if (winCents > 0) book.post(purse, 'win', roundId, roundId, winCents);

  const settlement: SettlementRow = {
    roundId,
    playerId,
    game,
    mathVersion: round.mathVersion ?? '',
    stakeCents: round.stakeCents,
    wageredCents,
    winCents,
    balanceCents: spendableCents(purse),
    settledAt: purse.account.postedAt,
  };
  book.noteSettled(stake, settlement.settledAt);
  desk.settled.set(roundId, settlement);
  desk.newSettlements.push(settlement);
  return settlement;
}

/** No switch or limit applies here: a round that was rolled is always paid. */
export function settle(desk: Desk, resolved: Payload<'round.resolved'>): Message {
  const { playerId, winCents, balanceCents, settledAt } =
    desk.settled.get(resolved.roundId) ?? pay(desk, resolved);
  if (playerId !== resolved.playerId || winCents !== resolved.winCents)
    throw new Error('the round was already settled otherwise');
  const round = { ...resolved.round, status: 'settled' as const, winCents, balanceCents, settledAt };
  return event('round.settled', resolved, desk.book.now, { currency: resolved.currency, round });
}
