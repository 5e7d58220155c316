import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { until } from './listener.ts';

export interface Ending {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  process: ChildProcess;
  ended: Promise<Ending>;
  /** Waits for standard output to match, and gives the match's first group. Fails if the process ends first. */
  printed(pattern: RegExp): Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<Ending>;
}

/** Runs a command as a user would, in a process of its own. */
export function launch(
  [program = '', ...args]: readonly string[],
  options: { env: NodeJS.ProcessEnv; cwd?: string },
): Launched {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
    });
  let isOver = false;
  const ended = once(child, 'close')
    .finally(() => {
      isOver = true;
    })
    .then((): Ending => ({ code: child.exitCode, ...output }));

  return {
    process: child,
    ended,
    async printed(pattern) {
      await until(() => isOver || pattern.test(output.stdout));
      const match = pattern.exec(output.stdout);
      if (!match) throw new Error(`it ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      return match[1] ?? match[0];
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

/** What `banca start` prints once a round can be played. */
export async function whenReady(start: Launched): Promise<{ url: string; operatorKey: string }> {
  return {
    url: await start.printed(/Banca is ready at (\S+)\n/),
    operatorKey: await start.printed(/Operator key: (.+)\n/),
  };
}
