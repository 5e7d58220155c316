import type { Delivery } from './bus/bus.ts';

const LATE_MS = 2500;
/** The backlog of an outage is late too, but is read at once. */
const LASTING_MS = 1000;
/** A partition that has fallen quiet is no longer behind. */
const FORGOTTEN_MS = 10_000;

/** Tells whether a subscriber keeps getting its records late, as it does over a link that cannot carry them all. */
export class Lateness {
  private readonly spells = new Map<string, { from: number; to: number }>();

  /** A partition is judged by its oldest record in the batch. */
  note(batch: readonly Delivery[], now: number): void {
    if (this.spells.size === 0 && batch.every(({ sentAt }) => now - sentAt <= LATE_MS)) return;
    const oldest = new Map<string, number>();
    for (const { topic, position, sentAt } of batch.toReversed())
      oldest.set(`${topic}/${Number.parseInt(position, 10)}`, sentAt);
    for (const [partition, { to }] of this.spells) if (now - to > FORGOTTEN_MS) this.spells.delete(partition);
    for (const [partition, sentAt] of oldest)
      if (now - sentAt <= LATE_MS) this.spells.delete(partition);
      else this.spells.set(partition, { from: this.spells.get(partition)?.from ?? now, to: now });
  }

  isBehind(now: number): boolean {
    return [...this.spells.values()].some(
      ({ from, to }) => to - from >= LASTING_MS && now - to <= FORGOTTEN_MS,
    );
  }
}
