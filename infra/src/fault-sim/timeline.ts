import { setImmediate as nextTurn } from 'node:timers/promises';
import FakeTimers from '@sinonjs/fake-timers';

const START = Date.parse('2030-01-01T12:00:00Z');
/** An injected HTTP request takes a few turns of the event loop to reach its handler, and a few to come back. */
const QUIET_TURNS = 6;

/**
 * Simulated time for the whole process. One timer fires at a time, and all that it sets off runs to rest before
 * the next. Every wait in the system is such a timer, so the machine's speed has no say in the order of events.
 */
export class Timeline {
  private readonly clock = FakeTimers.install({
    now: START,
    toFake: ['setTimeout', 'clearTimeout', 'Date'],
    // PGlite keeps a timer from before.
    shouldClearNativeTimers: true,
  });
  private readonly working = new Set<Promise<unknown>>();

  now(): number {
    return this.clock.now;
  }

  sleep(millis: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, millis));
  }

  /** Real work, such as a database transaction. Time stands still until it is done, so it must not sleep. */
  instantly<T>(work: Promise<T>): Promise<T> {
    const done: Promise<unknown> = work.catch(() => undefined).then(() => this.working.delete(done));
    this.working.add(done);
    return work;
  }

  private async rest(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TURNS; quiet++) {
      await nextTurn();
      if (this.working.size === 0) continue;
      await Promise.all(this.working);
      quiet = 0;
    }
  }

  /** Lets time pass until `story` has ended. */
  async run<T>(story: Promise<T>): Promise<T> {
    let isOver = false;
    void story
      .catch(() => undefined)
      .then(() => {
        isOver = true;
      });
    for (await this.rest(); !isOver; await this.rest()) {
      if (this.clock.countTimers() === 0)
        throw new Error('the simulation is waiting, with nothing to wait for');
      this.clock.next();
    }
    return story;
  }

  /** Gives the process its real clock back. Timers that are still set never fire. */
  end(): void {
    this.clock.uninstall();
  }
}
