import { accountOf } from '@banca/contracts/account-id';
import type { Operators, Terms } from '../operators.ts';
import { type Refusal, refuse } from '@banca/contracts/codes';
import { seenMaths, seenTable, spentGrant } from '@banca/contracts/round';
import type { Payload } from '@banca/contracts/topics';
import { describeIssues } from '@banca/contracts/values';
import { sameJson } from '@banca/sdk/canonical';
import type { MathsVersion } from '@banca/sdk/definition';
import { ONLY_VARIANT } from '@banca/sdk/engine';
import type { Basis, Title, Types } from '@banca/sdk/title';
import { z } from 'zod';
import { later } from '../context.ts';
import { roundIdOf } from '../ids.ts';
import type { Batch } from './batch.ts';
import { failed, VOIDED, voided } from './failing.ts';
import { notOnSale, whyNotFree } from './free-bets.ts';
import { advance, announce } from './progress.ts';
import type { MemoryRow, RoundRow } from './schema.ts';

type Request = Payload<'round.requested'>;

/** Finds a new bet's maths, by its variant and its stake in the title's own amounts. A Map by variant will do. */
export interface InPlay<T extends Types> {
  get(variant: string, stakeCents: number): MathsVersion<T> | Refusal | undefined;
}

export interface OnSale<T extends Types> {
  inPlay: InPlay<T>;
  scale?: number;
  /** Of the series that the bet would buy from, where it names a table. */
  tableVersion?: string;
}

/** What a bet may name besides the title's own fields. */
const conditions = z
  .object({ mathVersion: seenMaths, tableVersion: seenTable, grantId: spentGrant })
  .refine(({ mathVersion, tableVersion }) => tableVersion === undefined || mathVersion !== undefined, {
    path: ['tableVersion'],
    message: 'needs mathVersion beside it',
  });
type Seen = Omit<z.infer<typeof conditions>, 'grantId'>;

/** A new maths version clears what was remembered under the old. */
export function basisFrom(kept: MemoryRow | undefined, mathVersion: string): Basis<unknown> | null {
  return kept?.mathVersion === mathVersion ? { roundId: kept.roundId, memory: kept.memory } : null;
}

function blankRound(
  { roundId, playerId, requestId, id }: Request,
  { bet, grantId }: Pick<RoundRow, 'bet' | 'grantId'>,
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
    waitingSince: null,
    failure: null,
    scale: null,
    grantId,
  };
}

type Verdict = Partial<Pick<RoundRow, 'mathVersion' | 'basis' | 'costCents' | 'refusal'>>;

function judge<T extends Types>(
  batch: Batch<T>,
  { playerId, bet, scale, grantId }: RoundRow,
  seen: Seen,
  { inPlay, tableVersion }: OnSale<T>,
): Verdict {
  const title = batch.titleFor({ scale });
  const open = batch.openByPlayer.get(playerId);
  if (open) return { refusal: refuse('ROUND_OPEN', `round ${open.id} must end first`, open.id) };

  const variant = title.variants?.ofBet(bet) ?? ONLY_VARIANT;
  const current = inPlay.get(variant, bet.stakeCents / (scale ?? 1));
  if (!current) return { refusal: notOnSale(title, variant) };
  if ('code' in current) return { refusal: current };

  const mathVersion = current.version;
  if (seen.mathVersion !== undefined && seen.mathVersion !== mathVersion)
    return { refusal: refuse('STALE_MATHS', `mathVersion: ${mathVersion} is in play now`) };
  if (tableVersion !== undefined && seen.tableVersion !== tableVersion)
    return { refusal: refuse('STALE_MATHS', `tableVersion: ${tableVersion} is on sale now`) };
  if (grantId) return { mathVersion, refusal: whyNotFree(title, current.maths, bet) ?? null };
  const basis = title.memory?.neededBy(bet) ? basisFrom(batch.memories.get(playerId), mathVersion) : null;
  const price = title.price(current.maths, bet, basis);
  return typeof price === 'number'
    ? { mathVersion, basis, costCents: price }
    : { mathVersion, refusal: price };
}

/** The bet as it is stored and compared, and the grant and the odds that it names, which the title never sees. */
function readBet<T extends Types>(
  { betSchema }: Title<T>,
  { playerId, game, requestId, roundId, bet: { mathVersion, tableVersion, grantId, ...fields } }: Request,
): { bet: T['Bet']; grantId: string | null; seen: Seen } | Refusal {
  const expectedId = roundIdOf(playerId, game, requestId);
  if (roundId !== expectedId)
    return refuse('INVALID_REQUEST', `roundId: must be ${expectedId} for this player, game and requestId`);
  const named = conditions.safeParse({ mathVersion, tableVersion, grantId });
  if (!named.success) return refuse('INVALID_REQUEST', describeIssues(named.error));
  const parsed = betSchema.safeParse(fields);
  if (!parsed.success) return refuse('INVALID_REQUEST', describeIssues(parsed.error, 'bet'));
  return { bet: parsed.data, grantId: named.data.grantId ?? null, seen: named.data };
}

/** The terms of the account that a bet is for, which must be in the currency that the bet states. */
export function termsOfBet(operators: Operators, { playerId, currency }: Request): Terms | Refusal {
  const account = accountOf(playerId);
  const terms = operators.find({ ...account, currency });
  if ('code' in terms || currency === account.currency) return terms;
  return refuse('INVALID_REQUEST', `currency: this account is in ${account.currency}`);
}

/** `sentAt` is the time of the request's record on the bus. */
export function placeBet<T extends Types>(
  batch: Batch<T>,
  request: Request,
  onSale: OnSale<T>,
  sentAt = batch.now,
): void {
  const { scale = 1 } = onSale;
  const { stallMs, betTtlMs } = batch.rules;
  const { playerId, roundId } = request;
  // These refusals follow from the request and what is already stored, so they need no row to be the same next time.
  const turnAway = (refusal: Refusal): void =>
    batch.send('round.refused', { id: roundId, playerId }, request.id, { refusal });

  let row = batch.rounds.get(roundId);
  const read = readBet(batch.titleFor(row ?? { scale }), request);
  if ('code' in read) return turnAway(read);
  if (row && (!sameJson(row.bet, read.bet) || row.grantId !== read.grantId))
    return turnAway(refuse('IDEMPOTENCY_CONFLICT', 'this requestId was used for another bet', roundId));
  // A round that is set aside is not played again for a client's retry.
  if (row?.failure?.isSetAside) return;
  if (!row) {
    row = blankRound(request, read, batch.now);
    if (scale !== 1) row.scale = scale;
    const verdict: Verdict =
      betTtlMs && later(sentAt, betTtlMs) < batch.now
        ? { refusal: refuse('BET_EXPIRED', 'the bet waited too long to be played, and cost nothing') }
        : judge(batch, row, read.seen, onSale);
    // A sender whose clock is ahead gains no time by it.
    const waitingSince = sentAt < batch.now ? sentAt : batch.now;
    if (verdict.refusal) batch.move(row, 'bet refused', 'refused', verdict);
    else
      batch.move(row, 'bet accepted', 'staking', {
        ...verdict,
        waitingSince,
        dueAt: later(batch.now, stallMs),
      });
  }
  announce(batch, row, request.id);
}

/** Uses up the id of a bet that a restored database has forgotten, so that no other round can take it. */
export function refuseLostBet<T extends Types>(batch: Batch<T>, request: Request): void {
  const read = readBet(batch.rules.title, request);
  if ('code' in read || batch.rounds.has(request.roundId)) return;
  batch.move(blankRound(request, read, batch.now), 'bet refused', 'refused', {
    refusal: refuse('ROUND_LOST', 'the round was lost in a restore from backup; bet under a new key'),
  });
}

export function stakeRefused<T extends Types>(batch: Batch<T>, message: Payload<'stake.refused'>): void {
  const row = batch.roundOf(message);
  const { refusal } = message;
  if (refusal.code === 'WIN_ABOVE_MAXIMUM') {
    if (row.stage === 'resolved') failed(batch, row, refusal.detail, true);
    return;
  }
  if (refusal.code === VOIDED.code) voided(batch, row);
  else if (row.stage === 'staking')
    batch.move(row, 'stake refused', 'refused', { refusal, waitingSince: null, dueAt: null });
  announce(batch, row, message.inReplyTo);
}

/** Leaves out duplicates: keeps the first roll for each round that still waits for one. */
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
    advance(batch, row, 'rolled');
  }
  announce(batch, row, roll.inReplyTo);
}
