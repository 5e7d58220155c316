import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram } from '@banca/local/tools';

const SIZE = '8g';
/** A filesystem cannot shrink below what it holds, and that grows meanwhile. */
const MARGIN_BYTES = 64 * 2 ** 20;

export interface Disk {
  /** Leaves no room. Returns the way to make some again. */
  fill(): Promise<() => Promise<void>>;
  unmount(): Promise<void>;
}

/** A filesystem in memory, for one server. */
export async function mountDisk(folder: string): Promise<Disk> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await runProgram('mount', ['-t', 'tmpfs', '-o', `size=${SIZE},mode=0700`, 'tmpfs', folder]);
  const resize = (size: string | number): Promise<string> =>
    runProgram('mount', ['-o', `remount,size=${size}`, folder]);
  const ballast = join(folder, 'ballast');
  return {
    async fill() {
      const { blocks, bfree, bsize } = statfsSync(folder);
      await resize((blocks - bfree) * bsize + MARGIN_BYTES);
      try {
        for (const chunk = Buffer.alloc(2 ** 22); ; ) writeFileSync(ballast, chunk, { flag: 'a' });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
      return async () => {
        await resize(SIZE);
        rmSync(ballast);
      };
    },
    async unmount() {
      await runProgram('umount', ['--lazy', folder]);
    },
  };
}
