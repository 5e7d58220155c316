import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function startOf(pid: number): string | undefined {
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

/** A process that has already gone needs no signal. */
export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
