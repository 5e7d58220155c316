import { accountOf } from '@banca/contracts/account-id';
import { type Refusal, refuse } from '@banca/contracts/codes';
import type { TakenAction } from '@banca/contracts/round';
import type { Payload } from '@banca/contracts/topics';
import { sameJson } from '@banca/sdk/canonical';
import { findOffer } from '@banca/sdk/engine';
import type { Types } from '@banca/sdk/title';
import { later } from '../context.ts';
import { uuidV5 } from '../ids.ts';
import type { Batch } from './batch.ts';
import { offerDeadline } from './offer-time.ts';
import { advance, announce, stateOf } from './progress.ts';
import type { ActionRequest, Attempt, RoundRow } from './schema.ts';

const MAX_WAITING_ACTIONS = 64;
const CONFLICT = refuse('IDEMPOTENCY_CONFLICT', 'this requestId was used for another action');

export function actionIdOf({ roundId, requestId }: Payload<'action.requested'>): string {
  return uuidV5(roundId, requestId);
}

function take<T extends Types>(
  batch: Batch<T>,
  row: RoundRow,
  taken: Omit<TakenAction, 'at'>,
  inReplyTo: string,
): void {
  batch.change(row, { actions: [...row.actions, { ...taken, at: batch.now }], inReplyTo });
  advance(batch, row, taken.costCents > 0 ? 'purchase reserved' : 'free action or expiry');
}

function askWallet<T extends Types>(
  batch: Batch<T>,
  row: RoundRow,
  attempt: Attempt,
  inReplyTo: string,
): void {
  batch.send('purchase.requested', row, inReplyTo, {
    currency: accountOf(row.playerId).currency,
    debitId: attempt.id,
    amountCents: attempt.costCents,
  });
}

/** Does nothing while an attempt awaits the wallet: expiring then could strand the money that it has reserved. */
export function takeDefault<T extends Types>(batch: Batch<T>, row: RoundRow): void {
  const { choices } = batch.titleFor(row);
  if (!choices || row.stage !== 'offered') return;
  const action = choices.onExpiry(batch.rules.mathsVersion(row.mathVersion).maths, stateOf(batch, row));
  take(batch, row, { action, costCents: 0, by: 'expiry' }, row.inReplyTo);
  announce(batch, row, row.inReplyTo);
}

/** Gives an overdue offer back its downtime, and expires it if it was still overdue at `asOf`. */
function expireIfDue<T extends Types>(batch: Batch<T>, row: RoundRow, asOf: string): boolean {
  const { offerTtlMs } = batch.rules;
  const { stage, offerExpiresAt, waitingSince } = row;
  if (stage !== 'offered' || offerExpiresAt === null || offerExpiresAt > batch.now) return false;
  const offeredAt = waitingSince ?? later(offerExpiresAt, -offerTtlMs);
  const downtime = batch.downtime?.get(row.id) ?? [];
  const owed =
    downtime.length > 0 ? offerDeadline(offeredAt, offerTtlMs, downtime, batch.now) : offerExpiresAt;
  const deadline = owed > offerExpiresAt ? owed : offerExpiresAt;
  if (deadline > offerExpiresAt)
    batch.change(row, { waitingSince: offeredAt, offerExpiresAt: deadline, dueAt: deadline });
  if (deadline > asOf || deadline > batch.now) return false;
  takeDefault(batch, row);
  return true;
}

function whyNot<T extends Types>(batch: Batch<T>, row: RoundRow, { action }: ActionRequest): Refusal {
  const { choices } = batch.titleFor(row);
  if (choices && row.stage === 'offered')
    return choices.whyNot(batch.rules.mathsVersion(row.mathVersion).maths, stateOf(batch, row), action);
  const last = row.actions.at(-1);
  if (!last) return refuse('NO_OFFER', 'the round has no offer open');
  if (last.by === 'expiry')
    return refuse('OFFER_EXPIRED', `the offer expired, and "${last.action.type}" was applied`);
  return refuse('ACTION_ALREADY_TAKEN', `the offer was already answered with "${last.action.type}"`);
}

function sendAnswer<T extends Types>(
  batch: Batch<T>,
  row: RoundRow,
  refusal: Refusal | null,
  inReplyTo: string,
): void {
  if (refusal) batch.send('action.refused', row, inReplyTo, { refusal });
  else announce(batch, row, inReplyTo);
}

function conclude<T extends Types>(
  batch: Batch<T>,
  row: RoundRow,
  { id, action }: ActionRequest,
  refusal: Refusal | null,
  inReplyTo: string,
): void {
  batch.answer({ id, roundId: row.id, action, refusal });
  sendAnswer(batch, row, refusal, inReplyTo);
}

function awaitAttempt<T extends Types>(
  batch: Batch<T>,
  row: RoundRow,
  attempt: Attempt,
  request: ActionRequest,
): void {
  if (attempt.id === request.id) {
    if (sameJson(attempt.action, request.action)) askWallet(batch, row, attempt, request.inReplyTo);
    else sendAnswer(batch, row, CONFLICT, request.inReplyTo);
  } else if (attempt.waiting.length >= MAX_WAITING_ACTIONS) {
    sendAnswer(
      batch,
      row,
      refuse('RATE_LIMITED', 'too many actions are waiting on this round'),
      request.inReplyTo,
    );
  } else if (!attempt.waiting.some((other) => other.inReplyTo === request.inReplyTo)) {
    batch.change(row, { attempt: { ...attempt, waiting: [...attempt.waiting, request] } });
  }
}

function decide<T extends Types>(batch: Batch<T>, row: RoundRow, request: ActionRequest): void {
  const { action, inReplyTo } = request;
  const earlier = batch.answered.get(request.id);
  if (earlier)
    return sendAnswer(batch, row, sameJson(earlier.action, action) ? earlier.refusal : CONFLICT, inReplyTo);
  if (row.attempt) return awaitAttempt(batch, row, row.attempt, request);

  expireIfDue(batch, row, request.sentAt ?? batch.now);
  const offer = findOffer(row.offers ?? [], action);
  if (!offer) return conclude(batch, row, request, whyNot(batch, row, request), inReplyTo);
  if (offer.costCents === 0) {
    take(batch, row, { ...offer, by: 'player' }, inReplyTo);
    return conclude(batch, row, request, null, inReplyTo);
  }
  const attempt = { ...request, ...offer, waiting: [] };
  batch.move(row, 'paid action', 'buying', { attempt, dueAt: later(batch.now, batch.rules.stallMs) });
  askWallet(batch, row, attempt, inReplyTo);
}

/** An action is in time if it was sent in time: `sentAt` is the time of its record on the bus. */
export function actionRequested<T extends Types>(
  batch: Batch<T>,
  request: Payload<'action.requested'>,
  sentAt = batch.now,
): void {
  const { roundId, playerId, action } = request;
  const row = batch.rounds.get(roundId);
  if (row?.playerId === playerId)
    return decide(batch, row, { id: actionIdOf(request), action, inReplyTo: request.id, sentAt });
  batch.send('action.refused', { id: roundId, playerId }, request.id, {
    refusal: refuse('ROUND_NOT_FOUND', `the player has no round ${roundId}`),
  });
}

export function purchaseAnswered<T extends Types>(
  batch: Batch<T>,
  answer: Payload<'purchase.reserved'> | Payload<'purchase.refused'>,
): void {
  const row = batch.roundOf(answer);
  const { attempt } = row;
  if (attempt?.id !== answer.debitId) {
    // An answer to another attempt changes nothing, though a retry of that attempt may be waiting to hear it.
    const earlier = batch.answered.get(answer.debitId);
    if (earlier) sendAnswer(batch, row, earlier.refusal, answer.inReplyTo);
    return;
  }

  if ('refusal' in answer) {
    batch.move(row, 'purchase refused', 'offered', { attempt: null, dueAt: row.offerExpiresAt });
    conclude(batch, row, attempt, answer.refusal, answer.inReplyTo);
  } else {
    const { id: debitId, action, costCents, inReplyTo } = attempt;
    const purchases = [
      ...row.purchases,
      { debitId, amountCents: costCents, action, at: batch.now, inReplyTo },
    ];
    batch.change(row, { purchases, balanceCents: answer.balanceCents });
    take(batch, row, { action, costCents, by: 'player' }, inReplyTo);
    conclude(batch, row, attempt, null, answer.inReplyTo);
  }
  for (const request of attempt.waiting) decide(batch, row, request);
}

/** Moves on a round that is waiting: expires its offer if that was due at `asOf`, or else sends its last message again. */
export function drive<T extends Types>(batch: Batch<T>, row: RoundRow, asOf: string): void {
  if (expireIfDue(batch, row, asOf)) return;
  if (row.stage === 'staking' || row.stage === 'buying')
    batch.change(row, { dueAt: later(batch.now, batch.rules.stallMs) });
  if (row.attempt) askWallet(batch, row, row.attempt, row.attempt.inReplyTo);
  else announce(batch, row, row.inReplyTo);
}
