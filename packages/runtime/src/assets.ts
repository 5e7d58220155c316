import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  const manifest = join(folder, 'package.json');
  if (
    existsSync(manifest) &&
    (JSON.parse(readFileSync(manifest, 'utf8')) as { name?: string }).name === 'banca'
  )
    return folder;
  if (dirname(folder) === folder) throw new Error("cannot find Banca's package.json");
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with Banca. The package keeps the checkout's layout, so one path serves both. */
export function assetPath(...parts: string[]): string {
  return join(root, ...parts);
}

export const VERSION = (JSON.parse(readFileSync(assetPath('package.json'), 'utf8')) as { version: string })
  .version;
