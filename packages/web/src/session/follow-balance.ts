import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call, sessionEnded } from '@banca/sdk/ui/api/client';
import { playPhase, roundNews } from '@banca/sdk/ui/round/play-news';
import { refreshBalance } from '@banca/sdk/ui/session/balance';
import { tally } from '../protection/keep-tally.ts';

const POLL_MS = 5000;
/** Any request renews the session, so a page that is left alone must stop asking. */
const POLL_AFTER_TOUCH_MS = 5 * 60 * 1000;

/** A read in mid-round would give the win away. The title reads the balance itself as the round ends. */
function isAtRest(): boolean {
  const phase = playPhase.get();
  return !sessionEnded.get() && (phase === null || phase === 'idle' || phase === 'offer');
}

/** Reads the balance, and the rounds that may have changed it out of sight. */
export function catchUpBalance(): void {
  if (!isAtRest()) return;
  refreshBalance();
  const { open, unpaid } = tally.get();
  for (const roundId of Object.keys({ ...open, ...unpaid }))
    call(PUBLIC_ROUTES.round, { params: { roundId }, signal: AbortSignal.timeout(POLL_MS) }).then(
      (round) => {
        // An offer on screen is its title's to end.
        if (!isAtRest() || (playPhase.get() === 'offer' && roundId in open)) return;
        roundNews.set({ round, isShown: true });
        if (round.paidAt) refreshBalance();
      },
      () => undefined,
    );
}

/** Money also moves outside this page: a deposit, another game, a win that the operator's wallet pays late. */
export function followBalance(): void {
  let touchedAt = Date.now();
  let isPolling = true;
  function touch({ type }: Event): void {
    touchedAt = Date.now();
    const isReturn = type === 'focus' || type === 'visibilitychange';
    if (!document.hidden && (isReturn || !isPolling)) catchUpBalance();
    isPolling = true;
  }
  for (const type of ['pointerdown', 'keydown', 'focus']) addEventListener(type, touch);
  document.addEventListener('visibilitychange', touch);
  setInterval(() => {
    isPolling = Date.now() - touchedAt < POLL_AFTER_TOUCH_MS;
    if (isPolling && !document.hidden) catchUpBalance();
  }, POLL_MS);
}
