import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { assetPath } from '@banca/runtime/assets';

export interface ManifestEntry {
  /** From the root, with forward slashes. */
  path: string;
  sha256: string;
}

export interface Manifest {
  root: string;
  /** The SHA-256 of the manifest's text. */
  manifestHash: string;
  files: ManifestEntry[];
}

/** A server may run without the web client, and a build may be replacing it. */
function unlessMissing<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}

function filesUnder(folder: string): string[] {
  return unlessMissing(() => readdirSync(assetPath(folder), { withFileTypes: true })).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

function inEveryPackage(folder: string): string[] {
  return ['packages', 'services'].flatMap((group) =>
    unlessMissing(() => readdirSync(assetPath(group))).flatMap((name) =>
      filesUnder(`${group}/${name}/${folder}`),
    ),
  );
}

/** The code that is running: the bundle that holds this module, or the sources when there is none. */
function codeFiles(): string[] {
  if (import.meta.filename.endsWith('.ts'))
    return inEveryPackage('src').filter((path) => !/\.test\.tsx?$/.test(path));
  return filesUnder(relative(assetPath(), import.meta.dirname).replaceAll(sep, '/'));
}

/** In the format of sha256sum. */
export function manifestText(files: readonly ManifestEntry[]): string {
  return files.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join('');
}

export function readManifest(): Manifest {
  const files = [
    ...codeFiles(),
    ...inEveryPackage('maths'),
    ...inEveryPackage('migrations').filter((path) => /(\.sql|\/_journal\.json)$/.test(path)),
    ...filesUnder('packages/web/dist'),
  ]
    .sort()
    .flatMap((path) =>
      unlessMissing(() => [{ path, sha256: hash('sha256', readFileSync(assetPath(path))) }]),
    );
  return { root: assetPath(), manifestHash: hash('sha256', manifestText(files)), files };
}

let atStart: Manifest | undefined;

/** What a service logs as it starts. Services that share a process share one reading. */
export function manifestSummary(): { manifestHash: string; fileCount: number; maths: ManifestEntry[] } {
  atStart ??= readManifest();
  const { manifestHash, files } = atStart;
  return {
    manifestHash,
    fileCount: files.length,
    maths: files.filter(({ path }) => path.includes('/maths/')),
  };
}
