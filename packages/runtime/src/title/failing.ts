import { type Refusal, refuse } from '@banca/contracts/codes';
import type { SetAside } from '@banca/contracts/operations';
import type { Types } from '@banca/sdk/title';
import { later } from '../context.ts';
import { masked } from '../dead-letters.ts';
import type { Batch } from './batch.ts';
import type { RoundRow } from './schema.ts';

const MAX_FAILURES = 5;
/** A round that is set aside is still open, so it needs a time at which it is due. */
const SET_ASIDE_MS = 24 * 60 * 60 * 1000;

export const VOIDED: Refusal = refuse('ROUND_VOIDED', 'the round could not be played, and was refunded');

export function setAsideOf({ failure }: Pick<RoundRow, 'failure'>): SetAside | undefined {
  return failure?.isSetAside
    ? { since: failure.since, cause: failure.cause, failures: failure.count }
    : undefined;
}

/** Waits twice as long after each failure, and then sets the round aside. A final failure does so at once. */
export function failed<T extends Types>(
  batch: Batch<T>,
  row: RoundRow,
  cause: string,
  isFinal = false,
): void {
  const count = (row.failure?.count ?? 0) + 1;
  const isSetAside = isFinal || count >= MAX_FAILURES;
  const retryAt = later(batch.now, isSetAside ? SET_ASIDE_MS : batch.rules.stallMs * (2 ** (count - 1) - 1));
  batch.change(row, {
    // A title's error may quote the digest of this round, which is still open.
    failure: { count, isSetAside, since: row.failure?.since ?? batch.now, cause: masked(cause) },
    dueAt: row.dueAt !== null && row.dueAt < retryAt ? retryAt : row.dueAt,
  });
}

/** Ends a round that the wallet has refunded. Its seeds, draw and purchases stay on record. */
export function voided<T extends Types>(batch: Batch<T>, row: RoundRow): void {
  if (row.stage === 'refused') return;
  batch.move(row, 'voided', 'refused', {
    refusal: VOIDED,
    result: null,
    winCents: null,
    offers: null,
    offerExpiresAt: null,
    attempt: null,
    digests: null,
    dueAt: null,
  });
  batch.voided.push(row);
}
