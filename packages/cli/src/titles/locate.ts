import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { ConfigError } from '@banca/runtime/config';

const ENTRIES = ['src/index.ts', 'src/index.js'];

function folderOf(source: string): string {
  const isPath = isAbsolute(source) || source.startsWith('.');
  // The working folder's packages first, then those that were installed beside Banca.
  const packageFolders = isPath
    ? []
    : [resolve('package.json'), import.meta.url].flatMap(
        (from) => createRequire(from).resolve.paths(source) ?? [],
      );
  const found = [resolve(source), ...packageFolders.map((folder) => join(folder, source))].find(existsSync);
  if (!found)
    throw new ConfigError(
      `title ${source}: there is no folder ${resolve(source)}${isPath ? '' : ', and no such package is installed'}`,
    );
  if (!statSync(found).isDirectory())
    throw new ConfigError(
      `title ${source}: this is a file; name the title's folder, which has ${ENTRIES[0]}`,
    );
  return realpathSync(found);
}

function mainOf(folder: string): string[] {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return [];
  const { main } = JSON.parse(readFileSync(manifest, 'utf8')) as { main?: unknown };
  return typeof main === 'string' ? [main] : [];
}

/** The title's folder, and the module that declares it. */
export function locate(source: string): { folder: string; entry: string } {
  const folder = folderOf(source);
  const entry = [...ENTRIES, ...mainOf(folder)].map((path) => join(folder, path)).find(existsSync);
  if (!entry)
    throw new ConfigError(
      `title ${source}: ${folder} has no ${ENTRIES.join(' or ')}, and no "main" in a package.json`,
    );
  return { folder, entry };
}
