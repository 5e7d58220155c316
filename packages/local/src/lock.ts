import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { identityOf, livePid } from './processes.ts';

/** Takes the lock and returns its release, or returns the live holder's pid. A dead holder's lock is taken over. */
export function tryLock(file: string): (() => void) | number {
  mkdirSync(dirname(file), { recursive: true });
  // Linked into place, so that nobody reads a lock before it names its holder.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, identityOf(process.pid) ?? '');
  try {
    for (;;) {
      try {
        linkSync(draft, file);
        return () => rmSync(file, { force: true });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
      const holder = readIfThere(file);
      const pid = livePid(holder);
      if (pid !== undefined) return pid;
      if (holder !== undefined && readIfThere(file) === holder) rmSync(file, { force: true });
    }
  } finally {
    rmSync(draft);
  }
}

export function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  for (;;) {
    const release = tryLock(file);
    if (typeof release === 'function') return work().finally(release);
    await sleep(200);
  }
}
