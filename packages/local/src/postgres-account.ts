import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isRoot, note, runProgram } from './tools.ts';

const OUTSIDE = '/var/lib/banca';

export interface Account {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root, so root runs it as someone else. */
export async function postgresAccount(): Promise<Account | undefined> {
  if (!isRoot()) return undefined;
  const accountOf = async (name: string): Promise<Account> => ({
    uid: Number(await runProgram('id', ['-u', name])),
    gid: Number(await runProgram('id', ['-g', name])),
  });
  return accountOf('postgres').catch(() => accountOf('nobody'));
}

function canEnter(folder: string, account: Account): boolean {
  return spawnSync('/bin/sh', ['-c', 'cd "$0"', folder], { ...account, cwd: '/' }).status === 0;
}

/**
 * A folder under `dir` that the server's account owns. `dir` and its parent are Banca's, and are opened to
 * that account's group. Folders above them are not, so behind a closed one (such as /root) the data
 * goes elsewhere, under a link.
 */
export function serverFolder(dir: string, account: Account | undefined): string {
  const folder = join(dir, 'server');
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  if (!account) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }
  if (canEnter(dirname(dirname(dir)), account)) {
    for (const ours of [dirname(dir), dir].filter((path) => !canEnter(path, account))) {
      const { uid, mode } = statSync(ours);
      chownSync(ours, uid, account.gid);
      chmodSync(ours, (mode & 0o7707) | 0o010);
    }
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } else if (!existsSync(folder)) {
    mkdirSync(OUTSIDE, { recursive: true });
    chmodSync(OUTSIDE, 0o711);
    symlinkSync(mkdtempSync(join(OUTSIDE, 'postgres-')), folder);
    note(`PostgreSQL's account cannot reach ${dir}, so its data is in ${realpathSync(folder)}`);
  }
  const real = realpathSync(folder);
  chownSync(real, account.uid, account.gid);
  return real;
}
