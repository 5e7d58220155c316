import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';

const UNKNOWN_START = '?';

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function startOf(pid: number): string | undefined {
  // Windows has neither /proc nor ps.
  if (process.platform === 'win32') return exists(pid) ? UNKNOWN_START : undefined;
  if (process.platform !== 'linux') {
    const line = spawnSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
      encoding: 'utf8',
    }).stdout?.trim();
    return line && !line.startsWith('Z') ? line.replace(/^\S+\s+/, '') : undefined;
  }
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    // A process whose first thread is a zombie holds its ports and locks until its other threads end.
    return fields[0] === 'Z' && fields[17] === '1' ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

/** A live process's id and start time. The id alone could name a stranger later on. */
export function identityOf(pid: number): string | undefined {
  const start = startOf(pid);
  return start && `${pid} ${start}`;
}

/** An identity without a start time is enough to respect a lock, but not to end the process that it names. */
export function isCertain(identity: string | undefined): boolean {
  return !identity?.endsWith(UNKNOWN_START);
}

export function livePid(identity: string | undefined): number | undefined {
  const pid = Number.parseInt(identity ?? '', 10);
  return pid > 0 && identityOf(pid) === identity ? pid : undefined;
}

export function childrenOf(pid: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' });
  return (stdout ?? '')
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([child, parent]) => (child && parent === pid ? [child] : []));
}

/** A process that has already gone needs no signal, and Windows has no SIGSTOP or SIGCONT. */
export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  if (!(signal in constants.signals)) return;
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
