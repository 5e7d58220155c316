import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { cacheFolder } from './tools.ts';

function cacheFile(): string {
  const manifest = join(createRequire(import.meta.url).resolve('@electric-sql/pglite'), '../../package.json');
  const { version } = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string };
  return cacheFolder(`pglite-${version}-empty.tar`);
}

/** An empty database, in `folder` or in memory. Its initdb takes seconds, so the first one's files are cached. */
export async function newPglite(folder?: string): Promise<PGlite> {
  const file = cacheFile();
  if (existsSync(file))
    return PGlite.create({ dataDir: folder, loadDataDir: new Blob([readFileSync(file)]) });
  const database = await PGlite.create(folder);
  const files = await (await database.dumpDataDir('none')).arrayBuffer();
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, Buffer.from(files), { flush: true });
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A home that cannot be written to only makes the next one slower.
  }
  return database;
}
