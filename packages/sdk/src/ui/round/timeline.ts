import { type Note, play } from '../sound/synth.ts';

export function prefersCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * The clock of one showing. Waits add up from its start, so a slow frame does not push later steps back.
 * Once skipped, every wait ends at once, and the script runs on to its last state.
 */
export class Timeline {
  private dueAt = performance.now();
  private readonly onSkip: (() => void)[] = [];
  private skipped = false;

  constructor(private readonly calm: boolean) {}

  /** `calmMs` is the wait under reduced motion: time to read, with nothing moving. */
  async wait(ms: number, calmMs = 0): Promise<void> {
    const length = this.calm ? calmMs : ms;
    if (this.skipped || length === 0) return;
    this.dueAt += length;
    await new Promise<void>((resolve) => {
      setTimeout(resolve, this.dueAt - performance.now());
      this.onSkip.push(resolve);
    });
  }

  /** A sound that goes with movement, and so is left out where there is none. */
  sound(notes: readonly Note[]): void {
    if (!this.skipped && !this.calm) this.onSkip.push(play(notes));
  }

  skip(): void {
    this.skipped = true;
    for (const finish of this.onSkip.splice(0)) finish();
  }
}
