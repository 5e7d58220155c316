import { accountIdOf, accountOf, DEFAULT_SCOPE } from '@banca/contracts/account-id';
import type { Controls } from '@banca/contracts/controls';
import type { Book } from './book.ts';
import { controlsAt } from './limits.ts';

/**
 * Limits are amounts, so each account has its own. The switch and the exclusion cover the player in every
 * currency, one added later too, so they are kept once: on the player's BRL account, where 1.0 kept them. That
 * row may exist for this alone.
 */
export function homeAccountId(accountId: string): string {
  const { operator, playerId } = accountOf(accountId);
  return accountIdOf({ ...DEFAULT_SCOPE, operator, playerId });
}

/** The amounts of one, with the switch and the exclusion of the other. */
function combine(amounts: Controls, shared: Controls): Controls {
  const isExclusion = ({ change }: Controls['pending'][number]): boolean => 'excludedUntil' in change;
  return {
    enabled: shared.enabled,
    limits: { ...amounts.limits, excludedUntil: shared.limits.excludedUntil },
    pending: [...amounts.pending.filter((each) => !isExclusion(each)), ...shared.pending.filter(isExclusion)],
  };
}

function stored(book: Book, accountId: string): Controls {
  return controlsAt(book.player(accountId).account.controls, book.now);
}

/** The book must have been loaded with the home account too. */
export function controlsInForce(book: Book, accountId: string): Controls {
  const home = homeAccountId(accountId);
  return home === accountId ? stored(book, home) : combine(stored(book, accountId), stored(book, home));
}

/** Under the locks of both the account and its home. */
export function saveControls(book: Book, accountId: string, controls: Controls): void {
  const home = homeAccountId(accountId);
  if (home === accountId) return book.update(book.player(home), { controls });
  book.update(book.player(home), { controls: combine(stored(book, home), controls) });
  book.update(book.player(accountId), { controls: combine(controls, controlsAt(null, book.now)) });
}
