import { type Refusal, refuse } from '@banca/contracts/codes';
import type { Payload } from '@banca/contracts/topics';
import { describeIssues } from '@banca/contracts/values';
import { sameJson } from '@banca/sdk/canonical';
import { ONLY_VARIANT } from '@banca/sdk/engine';
import type { Basis, Types } from '@banca/sdk/title';
import { later } from '../context.ts';
import { roundIdOf } from '../ids.ts';
import type { Batch } from './batch.ts';
import type { Edition } from './catalogue.ts';
import { advance, announce } from './progress.ts';
import type { MemoryRow, RoundRow } from './schema.ts';

type Request = Payload<'round.requested'>;
type InPlay<T extends Types> = ReadonlyMap<string, Edition<T>>;

/** A new maths version clears what was remembered under the old. */
export function basisFrom(kept: MemoryRow | undefined, mathVersion: string): Basis<unknown> | null {
  return kept?.mathVersion === mathVersion ? { roundId: kept.roundId, memory: kept.memory } : null;
}

function blankRound(
  { roundId, playerId, requestId, id }: Request,
  bet: RoundRow['bet'],
  now: string,
): RoundRow {
  return {
    id: roundId,
    playerId,
    requestId,
    stage: 'refused',
    mathVersion: null,
    bet,
    basis: null,
    costCents: 0,
    balanceCents: null,
    serverSeedHash: null,
    clientSeed: null,
    nonce: null,
    digests: null,
    draw: null,
    offers: null,
    offerExpiresAt: null,
    attempt: null,
    actions: [],
    purchases: [],
    result: null,
    winCents: null,
    refusal: null,
    inReplyTo: id,
    createdAt: now,
    dueAt: null,
  };
}

function judge<T extends Types>(
  batch: Batch<T>,
  playerId: string,
  bet: T['Bet'],
  inPlay: InPlay<T>,
): Partial<RoundRow> {
  const { title, stallMs } = batch.rules;
  const open = batch.openByPlayer.get(playerId);
  if (open) return { refusal: refuse('ROUND_OPEN', `round ${open.id} must end first`, open.id) };

  const variant = title.variants?.ofBet(bet) ?? ONLY_VARIANT;
  const edition = inPlay.get(variant);
  if (!edition)
    return {
      refusal: title.variants?.unknown(variant) ?? refuse('GAME_DISABLED', 'the title has no maths in play'),
    };

  const mathVersion = edition.version;
  const basis = title.memory?.neededBy(bet) ? basisFrom(batch.memories.get(playerId), mathVersion) : null;
  const price = title.price(edition.maths, bet, basis);
  if (typeof price !== 'number') return { mathVersion, refusal: price };
  return { stage: 'staking', mathVersion, basis, costCents: price, dueAt: later(batch.now, stallMs) };
}

export function placeBet<T extends Types>(batch: Batch<T>, request: Request, inPlay: InPlay<T>): void {
  const { playerId, game, requestId, roundId } = request;
  // These refusals follow from the request and what is already stored, so they need no row to be the same next time.
  const turnAway = (refusal: Refusal): void =>
    batch.send('round.refused', { id: roundId, playerId }, request.id, { refusal });

  const expectedId = roundIdOf(playerId, game, requestId);
  if (roundId !== expectedId)
    return turnAway(
      refuse('INVALID_REQUEST', `roundId: must be ${expectedId} for this player, game and requestId`),
    );
  const parsed = batch.rules.title.betSchema.safeParse(request.bet);
  if (!parsed.success) return turnAway(refuse('INVALID_REQUEST', describeIssues(parsed.error, 'bet')));

  let row = batch.rounds.get(roundId);
  if (row && !sameJson(row.bet, parsed.data))
    return turnAway(refuse('IDEMPOTENCY_CONFLICT', 'this requestId was used for another bet', roundId));
  if (!row) {
    row = blankRound(request, parsed.data, batch.now);
    batch.change(row, judge(batch, playerId, parsed.data, inPlay));
  }
  announce(batch, row, request.id);
}

export function stakeRefused<T extends Types>(batch: Batch<T>, message: Payload<'stake.refused'>): void {
  const row = batch.roundOf(message);
  if (row.stage === 'staking') batch.change(row, { stage: 'refused', refusal: message.refusal, dueAt: null });
  announce(batch, row, message.inReplyTo);
}

/** The rolls that are news: the first for each round that still waits for one. */
export function freshRolls<T extends Types>(
  batch: Batch<T>,
  rolls: readonly Payload<'roll.generated'>[],
): Payload<'roll.generated'>[] {
  const seen = new Set<string>();
  return rolls.filter(
    (roll) => batch.roundOf(roll).stage === 'staking' && !seen.has(roll.roundId) && seen.add(roll.roundId),
  );
}

export function rolled<T extends Types>(
  batch: Batch<T>,
  roll: Payload<'roll.generated'>,
  draw: T['Draw'] | null,
): void {
  const row = batch.roundOf(roll);
  if (row.stage === 'staking') {
    batch.change(row, { ...roll.fairness, digests: roll.digests, balanceCents: roll.balanceCents, draw });
    advance(batch, row);
  }
  announce(batch, row, roll.inReplyTo);
}
