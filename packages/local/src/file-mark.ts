import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RestoreMark } from '@banca/runtime/recovery';
import { readIfThere } from './lock.ts';

/** The sandbox's mark lies beside its database's folder. */
export function fileMark(dataDir: string): RestoreMark {
  const file = join(dataDir, 'sandbox.mark');
  return {
    read: async () => Number(readIfThere(file)) || undefined,
    async write(count) {
      writeFileSync(`${file}.new`, String(count));
      renameSync(`${file}.new`, file);
    },
  };
}
