import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'esbuild';

/** Files by the path that they are served at. */
export type BrowserFiles = Map<string, Uint8Array>;

/** Where the web build puts the parts of the SDK that a page shares with the titles that it loads. */
const SHARED_MODULES: Record<string, string> = {
  'banca/sdk': '/sdk/rules.js',
  'banca/sdk/ui': '/sdk/ui.js',
  'banca/sdk/ui/jsx-runtime': '/sdk/jsx-runtime.js',
};

const SOURCES = {
  ui: ['tsx', 'ts', 'jsx', 'js'].map((extension) => `src/ui/index.${extension}`),
  rules: ['ts', 'js'].map((extension) => `src/rules/title.${extension}`),
};

const sharedSdk: Plugin = {
  name: 'shared-sdk',
  setup(build) {
    build.onResolve({ filter: /^@?banca\/sdk/ }, ({ path }) => {
      const url = SHARED_MODULES[path.replace('@', '')];
      return url ? { path: url, external: true } : null;
    });
  },
};

export function sourceOf(folder: string, part: keyof typeof SOURCES): string | undefined {
  return SOURCES[part].map((path) => join(folder, path)).find((path) => existsSync(path));
}

/** A cover and a scene are served beside the other titles'. */
export function artPath(id: string, file: string): string {
  const kind = /^(cover|scene)\.svg$/.exec(file)?.[1];
  return kind ? `/art/${kind}s/${id}.svg` : `/art/${id}/${file}`;
}

function readArt(id: string, folder: string): [string, Uint8Array][] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !/(^|\/)\./.test(file))
    .map((file) => [artPath(id, file), readFileSync(join(folder, file))]);
}

/** Compiles a title's screens and rules for the browser, and reads its art. */
export async function buildBrowserFiles(id: string, folder: string): Promise<BrowserFiles> {
  const { build } = await import('esbuild');
  const outdir = join(folder, 'dist');
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: (['ui', 'rules'] as const).flatMap((part) => {
      const source = sourceOf(folder, part);
      return source ? [{ in: source, out: part }] : [];
    }),
    outdir,
    publicPath: `/titles/${id}`,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox114', 'safari16.4'],
    // Given here, so that a tsconfig.json in or above the title's folder cannot name another JSX runtime.
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'banca/sdk/ui' } },
    external: ['/art/*'],
    loader: { '.woff2': 'file', '.svg': 'file', '.png': 'file', '.jpg': 'file', '.webp': 'file' },
    plugins: [sharedSdk],
    logLevel: 'silent',
    write: false,
  });
  return new Map([
    ...outputFiles.map(
      ({ path, contents }) => [`/titles/${id}/${relative(outdir, path)}`, contents] as const,
    ),
    ...readArt(id, join(folder, 'art')),
  ]);
}
