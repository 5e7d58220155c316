import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { assetPath } from '@banca/runtime/assets';

/** The installed package has no workspace and no sources, so every import must be a path to another declaration. */
function standalone(text: string, toContracts: string): string {
  return text
    .replace(/^import ['"][^'"]+\.css['"];\n/gm, '')
    .replace(/(['"])@banca\/contracts\/([\w/-]+)\1/g, `'${toContracts}/$2.js'`)
    .replace(/(['"])(\.[\w./-]+)\.tsx?\1/g, "'$2.js'");
}

/** Writes the types of `banca/sdk`, where the package's `exports` look for them. */
export async function writeDeclarations(outdir: string): Promise<void> {
  await promisify(execFile)(process.execPath, [
    assetPath('node_modules/typescript/bin/tsc'),
    '--project',
    assetPath('packages/sdk/tsconfig.types.json'),
    '--outDir',
    outdir,
  ]).catch((error: Error & { stdout?: string }) => {
    throw new Error(error.stdout || error.message);
  });
  for (const name of readdirSync(outdir, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join(outdir, name);
    const toContracts = relative(dirname(file), join(outdir, 'contracts/src')).replaceAll(sep, '/');
    writeFileSync(file, standalone(readFileSync(file, 'utf8'), toContracts));
  }
}
