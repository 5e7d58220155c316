import { join } from 'node:path';
import { tryLock } from './lock.ts';

/** Two processes on one data folder would corrupt it. Returns the release. */
export function lockDataFolder(dataDir: string): () => void {
  const release = tryLock(join(dataDir, 'banca.lock'));
  if (typeof release === 'number') throw new Error(`${dataDir} is in use by process ${release}`);
  return release;
}
