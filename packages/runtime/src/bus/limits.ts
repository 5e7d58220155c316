import type { BusRecord } from './bus.ts';

/** One handler call is one database transaction, so this bounds how long its locks are held. */
export const MAX_BATCH_RECORDS = 1000;

/** Under a broker's default message.max.bytes, which applies to all that one request sends a partition. */
export const MAX_SEND_BYTES = 900_000;

/** How long `caughtUp` waits. Offsets are committed every second, so a busy group needs more than that. */
export const CATCH_UP_MS = 3000;

const RECORD_OVERHEAD_BYTES = 32;
const HEADER_OVERHEAD_BYTES = 4;

/** Throws for a record that no retry could deliver, which is why the error is not an OutageError. */
export function checkedSize({ topic, key, value, headers }: BusRecord): number {
  let bytes = Buffer.byteLength(key) + Buffer.byteLength(value) + RECORD_OVERHEAD_BYTES;
  for (const [name, text] of Object.entries(headers ?? {}))
    bytes += Buffer.byteLength(name) + Buffer.byteLength(text) + HEADER_OVERHEAD_BYTES;
  if (bytes > MAX_SEND_BYTES) {
    throw new RangeError(`a record for ${topic} has ${bytes} bytes, and the limit is ${MAX_SEND_BYTES}`);
  }
  return bytes;
}

export function backoffMs(failures: number): number {
  return Math.min(50 * 2 ** failures, 1000);
}
