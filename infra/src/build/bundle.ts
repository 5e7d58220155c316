import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundledNameOf, SDK_ENTRIES } from '@banca/cli/titles/sdk-entries';
import { assetPath } from '@banca/runtime/assets';
import { build, type Metafile } from 'esbuild';
import { withFastSpreads } from './spreads.ts';

/** Bundled CommonJS code still requires Node's own modules, and some of it asks where it is. */
export const COMMONJS_GLOBALS = [
  "import { createRequire as bundleRequire } from 'node:module';",
  'const require = bundleRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;',
].join('\n');

const ENTRIES = {
  banca: 'packages/cli/src/main.ts',
  worker: 'packages/cli/src/simulate-worker.ts',
  hooks: 'packages/cli/src/titles/hooks.js',
  // As entries of the same bundle, they share their chunks, and so their classes, with the rest of Banca.
  ...Object.fromEntries(Object.entries(SDK_ENTRIES).map(([entry, path]) => [bundledNameOf(entry), path])),
};

/** The bundle copies its dependencies, and their licences ask that their notices go along. */
function notices(metafile: Metafile): string {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)]
    .sort()
    .map((path) => {
      const folder = assetPath(path);
      const { name, version, license } = JSON.parse(
        readFileSync(join(folder, 'package.json'), 'utf8'),
      ) as Record<string, string>;
      const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
      return [
        `${name} ${version} (${license})`,
        ...files.map((file) => readFileSync(join(folder, file), 'utf8')),
      ].join('\n\n');
    })
    .join(`\n${'-'.repeat(80)}\n`);
}

/** Bundles the command line into `outdir`, split at every lazy import so that a service loads only its own code. */
export async function bundle(outdir: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: assetPath(),
    entryPoints: Object.fromEntries(
      Object.entries(ENTRIES).filter(([, path]) => existsSync(assetPath(path))),
    ),
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // PGlite and esbuild find their binaries beside themselves. The others are optional native add-ons.
    external: ['@electric-sql/pglite', 'esbuild', 'pg-native', 'cpu-features', '*.node'],
    banner: { js: COMMONJS_GLOBALS },
    legalComments: 'none',
    logLevel: 'error',
    metafile: true,
    write: false,
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), withFastSpreads(file.text)]));
  const main = files.get('banca.js') ?? '';
  files.set('THIRD-PARTY-NOTICES.txt', notices(metafile));
  // The entry goes last and each file goes whole, so a command started meanwhile finds one build or the other.
  files.delete('banca.js');
  files.set('banca.js', main.startsWith('#!') ? main : `#!/usr/bin/env node\n${main}`);
  mkdirSync(outdir, { recursive: true });
  for (const [name, text] of files) {
    writeFileSync(join(outdir, `${name}.draft`), text, { mode: name === 'banca.js' ? 0o755 : 0o644 });
    renameSync(join(outdir, `${name}.draft`), join(outdir, name));
  }
  for (const name of readdirSync(outdir))
    if (!files.has(name)) rmSync(join(outdir, name), { recursive: true });
  return join(outdir, 'banca.js');
}
