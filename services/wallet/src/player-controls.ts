import { accountIdOf, accountOf, DEFAULT_SCOPE } from '@banca/contracts/account-id';
import type { Controls } from '@banca/contracts/controls';
import type { Book } from './book.ts';
import { controlsAt } from './limits.ts';

/**
 * Limits are amounts, so each account has its own. The switch, playing time and the exclusion cover the player in every
 * currency, one added later too, so they are kept once: on the player's BRL account, where 1.0 kept them. That
 * row may exist for this alone.
 */
export function homeAccountId(accountId: string): string {
  const { operator, currency, playerId, demo } = accountOf(accountId);
  if (demo || currency === DEFAULT_SCOPE.currency) return accountId;
  return accountIdOf({ operator, currency: DEFAULT_SCOPE.currency, demo, playerId });
}

const SHARED_LIMITS = ['excludedUntil', 'dayPlayMinutes', 'weekPlayMinutes', 'monthPlayMinutes'] as const;

/** The amounts of one, with all else of the other. */
function combine(amounts: Controls, shared: Controls): Controls {
  const isShared = ({ change }: Controls['pending'][number]): boolean =>
    SHARED_LIMITS.some((name) => name in change);
  return {
    enabled: shared.enabled,
    limits: {
      ...amounts.limits,
      ...Object.fromEntries(SHARED_LIMITS.map((name) => [name, shared.limits[name]])),
    },
    pending: [...amounts.pending.filter((each) => !isShared(each)), ...shared.pending.filter(isShared)],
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
