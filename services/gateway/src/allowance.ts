import { LRUCache } from 'lru-cache';

const HOUR_MS = 60 * 60 * 1000;

/** So many an hour for each account, all of which may be taken at once, and which come back at an even pace. */
export class Allowance {
  private readonly eachMs: number;
  private readonly wholeMs: number;
  /** When each account will have all of its allowance again. */
  private readonly wholeAt = new LRUCache<string, number>({ max: 50_000 });

  constructor(perHour: number) {
    this.eachMs = Math.ceil(HOUR_MS / perHour);
    this.wholeMs = this.eachMs * perHour;
  }

  /** Takes one and returns 0, or returns how long it is until there is one. */
  take(account: string, nowMs: number): number {
    // The upper bound is for a clock that was set back.
    const owedMs = Math.min(Math.max((this.wholeAt.get(account) ?? 0) - nowMs, 0), this.wholeMs);
    const waitMs = Math.max(owedMs + this.eachMs - this.wholeMs, 0);
    this.wholeAt.set(account, nowMs + owedMs + (waitMs === 0 ? this.eachMs : 0));
    return waitMs;
  }

  giveBack(account: string): void {
    this.wholeAt.set(account, (this.wholeAt.get(account) ?? 0) - this.eachMs);
  }
}
