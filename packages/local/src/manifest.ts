import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { assetPath } from '@banca/runtime/assets';
import type { Context } from '@banca/runtime/context';

export interface ManifestEntry {
  /** From the root, with forward slashes. An outside title's is absolute. */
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
  return unlessMissing(() => readdirSync(resolve(assetPath(), folder), { withFileTypes: true })).flatMap(
    (entry) => (entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]),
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
  return filesUnder(relative(assetPath(), import.meta.dirname).replaceAll(sep, '/')).filter(
    (path) => !path.endsWith('.d.ts'),
  );
}

/** In the format of sha256sum. */
export function manifestText(files: readonly ManifestEntry[]): string {
  return files.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join('');
}

function outsideFiles(titles: Context['titles']): string[] {
  return titles
    .flatMap(({ source }) =>
      source ? ['src', 'dist', 'maths', 'migrations'].map((part) => `${source}/${part}`) : [],
    )
    .flatMap(filesUnder)
    .filter((path) => !/\.test\.[jt]sx?$/.test(path));
}

export function readManifest(titles: Context['titles'] = []): Manifest {
  const files = [
    ...codeFiles(),
    ...inEveryPackage('maths'),
    ...inEveryPackage('migrations').filter((path) => /(\.sql|\/_journal\.json)$/.test(path)),
    ...filesUnder('packages/web/dist'),
    ...outsideFiles(titles),
  ]
    .sort()
    .flatMap((path) =>
      unlessMissing(() => [{ path, sha256: hash('sha256', readFileSync(resolve(assetPath(), path))) }]),
    );
  return { root: assetPath(), manifestHash: hash('sha256', manifestText(files)), files };
}

const readings = new WeakMap<Context['titles'], Manifest>();

/** What a service logs as it starts. Services that share a process share one reading. */
export function manifestSummary(titles: Context['titles']): {
  manifestHash: string;
  fileCount: number;
  maths: ManifestEntry[];
} {
  const manifest = readings.get(titles) ?? readManifest(titles);
  readings.set(titles, manifest);
  const { manifestHash, files } = manifest;
  return {
    manifestHash,
    fileCount: files.length,
    maths: files.filter(({ path }) => path.includes('/maths/')),
  };
}
