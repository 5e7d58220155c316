import { PERIODS } from '@banca/contracts/controls';
import type { Reader } from '@banca/runtime/db/database';
import type { AccountState, Book } from './book.ts';
import { controlsAt, hasPeriodLimit } from './limits.ts';
import { type Spending, totalsOf } from './spending.ts';

function sums(condition: string): string {
  const each = PERIODS.map(
    (period) =>
      `'${period}', coalesce(-sum(player_cents) filter (where at >= date_trunc('${period}', $2::text::timestamptz, $3) and ${condition}), 0)`,
  );
  return `json_build_object(${each.join(', ')})`;
}

const SPENDING = `select ${sums("kind <> 'win'")} as staked, ${sums('true')} as lost from ledger
  where player_id = $1 and kind in ('stake', 'purchase', 'win')
    and at >= least(date_trunc('week', $2::text::timestamptz, $3), date_trunc('month', $2::text::timestamptz, $3))`;

/**
 * Sums the ledger for a player who has a limit by period and no running totals to go with it: when the limit is
 * first set, the time zone has changed, or the totals have missed a posting. Otherwise it sends no statement.
 */
export async function countSpending(
  reader: Reader,
  book: Book,
  player: AccountState,
  timeZone: string,
): Promise<void> {
  const { playerId, controls, postedAt, postedCents } = player.account;
  if (!controls || totalsOf(player.account)?.timeZone === timeZone) return;
  if (!hasPeriodLimit(controlsAt(controls, book.now))) return;
  const [spending] = await reader.query<Spending>(SPENDING, [playerId, postedAt, timeZone]);
  if (!spending) throw new Error('a sum gave no row');
  book.update(player, { spending: { timeZone, postedAt, postedCents, ...spending } });
}
