const FAILURES_TO_OPEN = 5;
/** In case the wallet takes bets but answers no probe. */
const TRIAL_BET_EVERY_MS = 30_000;

/** Tells a wallet that is down from one that loses a call now and then. Times are in milliseconds. */
export class Breaker {
  private answers = 0;
  private failures = 0;
  private lastTrialAt = 0;

  isOpen(): boolean {
    return this.failures >= FAILURES_TO_OPEN;
  }

  /** Call as a call starts, and its result as the call ends. */
  watch(): { answered(): void; failed(now: number): void } {
    const answersBefore = this.answers;
    return {
      answered: () => {
        this.answers++;
        this.failures = 0;
      },
      // Timeouts end in clumps, so one counts only if the wallet answered nothing while it ran.
      failed: (now) => {
        if (this.answers === answersBefore && ++this.failures === FAILURES_TO_OPEN) this.lastTrialAt = now;
      },
    };
  }

  admitsBet(now: number): boolean {
    if (!this.isOpen()) return true;
    if (now - this.lastTrialAt < TRIAL_BET_EVERY_MS) return false;
    this.lastTrialAt = now;
    return true;
  }
}
