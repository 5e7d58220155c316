import { accountOf } from '@banca/contracts/account-id';
import { offersOf, replay } from '@banca/sdk/engine';
import type { Types } from '@banca/sdk/title';
import { later } from '../context.ts';
import type { Batch } from './batch.ts';
import { present } from './present.ts';
import type { RoundRow } from './schema.ts';
import type { Trigger } from './stages.ts';

export function stateOf<T extends Types>(batch: Batch<T>, row: RoundRow): T['State'] {
  const input = { bet: row.bet, basis: row.basis, draw: row.draw };
  return replay(
    batch.titleFor(row),
    batch.rules.mathsVersion(row.mathVersion).maths,
    input,
    row.digests ?? [],
    row.actions.map((taken) => taken.action),
  );
}

/** Records where a rolled round now stands: paused on an offer, or resolved. */
export function advance<T extends Types>(batch: Batch<T>, row: RoundRow, on: Trigger): void {
  const { offerTtlMs } = batch.rules;
  const title = batch.titleFor(row);
  const { maths, version } = batch.rules.mathsVersion(row.mathVersion);
  const state = stateOf(batch, row);
  const offers = offersOf(title, maths, state);
  const result = title.view(maths, state, { roundId: row.id, serverSeedHash: row.serverSeedHash ?? '' });
  if (offers.length > 0) {
    const offerExpiresAt = later(batch.now, offerTtlMs);
    batch.move(row, on, 'offered', {
      waitingSince: batch.now,
      result,
      offers,
      offerExpiresAt,
      dueAt: offerExpiresAt,
      attempt: null,
    });
    return;
  }
  const winCents = title.payout(maths, state);
  if (!Number.isSafeInteger(winCents) || winCents < 0 || winCents > title.maxWinCents(maths, row.bet))
    throw new Error("the win is not a whole amount within the title's declared maximum");
  batch.move(row, on, 'resolved', {
    waitingSince: null,
    result,
    winCents,
    offers: null,
    offerExpiresAt: null,
    dueAt: null,
    attempt: null,
    digests: null,
  });
  if (title.memory)
    batch.remember({
      playerId: row.playerId,
      roundId: row.id,
      mathVersion: version,
      memory: title.memory.of(maths, state),
    });
  batch.finished.push({ row, state });
}

/** Sends the message for the round as it stands. First sendings, duplicates and re-sends all come through here. */
export function announce<T extends Types>(batch: Batch<T>, row: RoundRow, inReplyTo: string): void {
  const { debited, betTtlMs } = batch.rules;
  const title = batch.titleFor(row);
  const { currency } = accountOf(row.playerId);
  if (row.refusal) {
    batch.send('round.refused', row, inReplyTo, { refusal: row.refusal });
  } else if (row.stage === 'staking') {
    batch.send('stake.requested', row, inReplyTo, {
      currency,
      amountCents: row.costCents,
      ...(row.grantId && { grantId: row.grantId, bet: row.bet }),
      mathVersion: row.mathVersion ?? '',
      streams: [...title.streams],
      maxWinCents: title.maxWinCents(batch.rules.mathsVersion(row.mathVersion).maths, row.bet),
      expiresAt: row.waitingSince && betTtlMs ? later(row.waitingSince, betTtlMs) : undefined,
    });
  } else {
    if (debited) batch.outbox.push(...row.purchases.map((purchase) => debited(row, purchase)));
    const round = present(title.id, row);
    if (row.winCents === null) return batch.send('round.offered', row, inReplyTo, { currency, round });
    const purchases = row.purchases.map(({ debitId, amountCents }) => ({ debitId, amountCents }));
    const { winCents, requestId } = row;
    batch.send('round.resolved', row, inReplyTo, { currency, winCents, purchases, round, requestId });
  }
}
