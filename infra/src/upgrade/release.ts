import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runProgram } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';

const TASKS = 'infra/tasks/run.js';

async function checkOut(commit: string, dir: string): Promise<string> {
  const [folder, archive] = [join(dir, 'release'), join(dir, 'release.tar')];
  await runProgram('git', ['archive', '--output', archive, '--end-of-options', commit], {
    cwd: assetPath('.'),
  }).catch((error: unknown) => {
    throw new Error(`--from: ${commit} is neither a folder nor a commit of this checkout. ${String(error)}`);
  });
  mkdirSync(folder);
  await runProgram('tar', ['-xf', archive, '-C', folder]);
  return folder;
}

/** Installs and builds a folder, or a commit under `dir`. Returns its command line. */
export async function buildRelease(from: string, dir: string): Promise<string> {
  const folder = existsSync(from) ? resolve(from) : await checkOut(from, dir);
  if (!existsSync(join(folder, TASKS))) throw new Error(`--from: ${from} is not a checkout of Banca`);
  await runProgram(process.execPath, [TASKS, 'banca', '--version'], { cwd: folder });
  return join(folder, 'dist/banca.js');
}
