import { PERIODS, type Period } from '@banca/contracts/controls';
import { periodsAt } from './calendar.ts';
import type { Account, PostingKind } from './schema.ts';

/** Centavos so far in each calendar period: all debits, and debits less wins. */
export type Spending = Record<'staked' | 'lost', Record<Period, number>>;

/** Kept on the account of a player with a limit by period, for the periods of its latest posting. */
export interface RunningTotals extends Spending {
  timeZone: string;
  /** The account as it was counted. A wallet of version 1.0.0 posts without counting, and these show that it has. */
  postedAt: string;
  postedCents: number;
}

/** The account's totals, unless they have missed a posting. */
export function totalsOf({ spending, postedAt, postedCents }: Account): RunningTotals | undefined {
  return spending?.postedAt === postedAt && spending.postedCents === postedCents ? spending : undefined;
}

/** A period that has begun since the latest posting starts from nothing. */
export function spendingAt(totals: RunningTotals, now: string): Spending {
  const counted = periodsAt(totals.postedAt, totals.timeZone);
  const current = periodsAt(now, totals.timeZone);
  const spending = { staked: { ...totals.staked }, lost: { ...totals.lost } };
  for (const period of PERIODS) {
    if (current[period] <= counted[period]) continue;
    spending.staked[period] = 0;
    spending.lost[period] = 0;
  }
  return spending;
}

export function withPosting(
  totals: RunningTotals,
  { kind, at, playerCents }: { kind: PostingKind; at: string; playerCents: number },
): RunningTotals {
  const { staked, lost } = spendingAt(totals, at);
  const isDebit = kind === 'stake' || kind === 'purchase';
  for (const period of PERIODS) {
    if (isDebit) staked[period] -= playerCents;
    if (isDebit || kind === 'win') lost[period] -= playerCents;
  }
  return { ...totals, postedAt: at, postedCents: totals.postedCents + playerCents, staked, lost };
}
