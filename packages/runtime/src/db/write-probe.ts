import { OutageError } from '../outage.ts';
import type { Driver } from './database.ts';

/** A real write that found no room outweighs the probe for this long. Consumers try again every second. */
const DISK_FULL_MS = 3000;
const SPACE_CHECK_MS = 30_000;

/** Changes no row, but is logged: a read-only connection refuses it, and its commit waits for a synchronous standby. */
const MAY_WRITE = 'select from migrations limit 1 for key share';
/**
 * On a full disk an update can still find room in an old page, so this asks for 256 KiB of new ones. It is unlogged
 * and undone, so standbys and backups get next to nothing of it.
 */
const HAS_SPACE = `savepoint probe;
  create unlogged table space_probe as select repeat('x', 1000) from generate_series(1, 256);
  rollback to probe`;

export interface WriteProbe {
  check: () => Promise<void>;
  noteDiskFull(): void;
}

export function createWriteProbe(transaction: Driver['transaction']): WriteProbe {
  let diskFullAt = Number.NEGATIVE_INFINITY;
  let hadSpaceAt = Number.NEGATIVE_INFINITY;

  let checking: Promise<void> | undefined;

  async function check(): Promise<void> {
    const now = performance.now();
    if (now - diskFullAt < DISK_FULL_MS) throw new OutageError('database: the disk is full');
    const needsSpaceCheck = diskFullAt > hadSpaceAt || now - hadSpaceAt > SPACE_CHECK_MS;
    await transaction('', (connection) => connection.script(needsSpaceCheck ? HAS_SPACE : MAY_WRITE));
    if (needsSpaceCheck) hadSpaceAt = now;
  }

  return {
    // One at a time, or checks that wait for a standby would take every connection.
    check: () =>
      (checking ??= check().finally(() => {
        checking = undefined;
      })),
    noteDiskFull(): void {
      diskFullAt = performance.now();
    },
  };
}
