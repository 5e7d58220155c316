import type { Bus, Delivery, Subscriber, Subscription } from '@banca/runtime/bus/bus';
import { vi } from 'vitest';

export interface Listener extends Subscription {
  /** The batches that were acknowledged. */
  batches: (readonly Delivery[])[];
  values(): string[];
}

/** Waits for a condition. The limit is generous, since no test measures speed. */
export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  await vi.waitUntil(condition, { timeout: 90_000, interval: 25 });
}

/** A subscriber that notes what it handles, returned once it is ready. */
export async function listen(
  bus: Bus,
  subscriber: Omit<Subscriber, 'handle'> & Partial<Subscriber>,
): Promise<Listener> {
  const batches: Listener['batches'] = [];
  const subscription = bus.subscribe({
    ...subscriber,
    async handle(batch): Promise<void> {
      await subscriber.handle?.(batch);
      batches.push(batch);
    },
  });
  await until(() => subscription.ready());
  return { ...subscription, batches, values: () => batches.flat().map(({ value }) => String(value)) };
}
