import { later } from '../context.ts';

/** However long an outage or a switch lasts, an offer ends this long after it was due to. */
const MAX_GIVEN_BACK_MS = 24 * 60 * 60 * 1000;

/** A time in which a player could not take an offer. */
export interface Downtime {
  from: string;
  /** Null while it lasts. */
  until: string | null;
}

/** When an offer will have stood for `ttlMs`, not counting downtime. The periods may overlap. */
export function offerDeadline(
  offeredAt: string,
  ttlMs: number,
  downtime: readonly Downtime[],
  now: string,
): string {
  const periods = downtime
    .map(({ from, until }) => ({ from: Date.parse(from), until: Date.parse(until ?? now) }))
    .sort((a, b) => a.from - b.from);
  let countedUntil = Date.parse(offeredAt);
  let deadline = countedUntil + ttlMs;
  for (const { from, until } of periods) {
    if (from >= deadline || until <= countedUntil) continue;
    deadline += until - Math.max(from, countedUntil);
    countedUntil = until;
  }
  return later(offeredAt, Math.min(deadline - Date.parse(offeredAt), ttlMs + MAX_GIVEN_BACK_MS));
}

/** The earliest time that can still bear on an open offer. */
export function earliestDowntime(now: string, ttlMs: number): string {
  return later(now, -(ttlMs + MAX_GIVEN_BACK_MS));
}
