import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createReadStream, fstatSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { readIfThere } from './lock.ts';
import { childrenOf, identityOf, isCertain, livePid, sendSignal } from './processes.ts';

const READY_LIMIT_MS = 180_000;
const STOP_LIMIT_MS = 30_000;

/** A Linux network namespace, which stands for a machine of its own. Only root can enter one. */
export interface Host {
  address: string;
  namespaceFile: string;
}

export interface ChildSpec {
  name: string;
  program: string;
  args: readonly string[];
  logFile: string;
  pidFile: string;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  user?: { uid: number; gid: number };
  host?: Host;
  stopSignal?: NodeJS.Signals;
  /** `output` reads what the process has written since it last started. */
  isReady(output: () => Promise<string>): Promise<boolean>;
  beforeStart?(): void;
}

/** What can be started again when it dies: a process or a container. */
export interface Restartable {
  readonly name: string;
  /** The listener is called when it ends, unless `stop`, `kill` or `restart` ended it. */
  onDeath(listener: (how: string) => void): void;
  /** Starts it again on the same ports and data, stopping it first if it runs, and waits until it is ready. */
  restart(): Promise<void>;
}

export interface Child extends Restartable {
  readonly logFile: string;
  /** Of the latest start. */
  readonly pid: number;
  running(): boolean;
  /** For SIGSTOP and SIGCONT. */
  signal(signal: NodeJS.Signals): void;
  /** Ends it gracefully, or by force if that takes too long. */
  stop(): Promise<void>;
  /** kill -9, of the process and its children. */
  kill(): Promise<void>;
}

async function gone(identity: string | undefined, limitMs: number): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (livePid(identity) !== undefined) {
    if (performance.now() > deadline) return false;
    await sleep(20);
  }
  return true;
}

async function killTree(identity: string | undefined): Promise<void> {
  const pid = livePid(identity);
  if (pid === undefined) return;
  // Frozen first, so that it starts no child between the listing and the kill.
  sendSignal(pid, 'SIGSTOP');
  const tree = [pid, ...childrenOf(pid)];
  const identities = tree.map(identityOf);
  for (const member of tree) sendSignal(member, 'SIGKILL');
  await Promise.all(identities.map((member) => gone(member, STOP_LIMIT_MS)));
}

async function terminate(identity: string | undefined, signal: NodeJS.Signals): Promise<void> {
  const pid = livePid(identity);
  if (pid === undefined) return;
  sendSignal(pid, signal);
  sendSignal(pid, 'SIGCONT');
  if (!(await gone(identity, STOP_LIMIT_MS))) await killTree(identity);
}

/** Ends the process that a pid file names, if an earlier run left it alive. */
export async function endLeftover(pidFile: string, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  const identity = readIfThere(pidFile);
  if (isCertain(identity)) await terminate(identity, signal);
  rmSync(pidFile, { force: true });
}

/** A shell that waits on a pipe from this process: however this one dies, the pipe closes and the child is told. */
function tether(pid: number, signal: NodeJS.Signals): () => void {
  const script = `read _; kill -s ${signal.slice(3)} ${pid}; kill -s CONT ${pid}`;
  const shell = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  shell.on('error', () => undefined);
  return () => shell.kill('SIGKILL');
}

function commandOf({ program, args, user, host }: ChildSpec): Pick<ChildSpec, 'program' | 'args' | 'user'> {
  if (!host) return { program, args, user };
  const account = user ? [`--setuid=${user.uid}`, `--setgid=${user.gid}`] : [];
  return { program: 'nsenter', args: [`--net=${host.namespaceFile}`, ...account, program, ...args] };
}

/** Describes a server process, which `restart` starts. It has its own process group, so Ctrl-C stops things in order. */
export function defineChild(spec: ChildSpec): Child {
  const { name, logFile, pidFile, stopSignal = 'SIGTERM' } = spec;
  let run = { pid: 0, identity: undefined as string | undefined, expectedToEnd: true };
  /** Lets a `stop` or `kill` overtake a start that has not spawned yet. */
  let endings = 0;
  let onDeath: ((how: string) => void) | undefined;

  async function start(): Promise<void> {
    const endingsBefore = endings;
    run.expectedToEnd = true;
    await terminate(run.identity, stopSignal);
    await endLeftover(pidFile, stopSignal);
    if (endings !== endingsBefore) throw new Error(`${name} was stopped while it started`);
    spec.beforeStart?.();
    for (const file of [logFile, pidFile]) mkdirSync(dirname(file), { recursive: true });
    const log = openSync(logFile, 'a', 0o600);
    const logStart = fstatSync(log).size;
    const { program, args, user } = commandOf(spec);
    const child = spawn(program, args, {
      env: spec.env,
      cwd: spec.cwd,
      ...user,
      // On Windows, which has no shell to tether it, only a child that is not detached ends with this process.
      detached: process.platform !== 'win32',
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    if (child.pid === undefined)
      throw new Error(`cannot start ${name}: ${String((await once(child, 'error'))[0])}`);
    const thisRun = { pid: child.pid, identity: identityOf(child.pid), expectedToEnd: false };
    run = thisRun;
    writeFileSync(pidFile, thisRun.identity ?? '');
    const untether = tether(child.pid, stopSignal);
    let wasReady = false;
    let how: string | undefined;
    child.once('exit', (code, signal) => {
      untether();
      how = signal ?? `exit code ${code}`;
      if (wasReady && !thisRun.expectedToEnd) onDeath?.(`${how}; see ${logFile}`);
    });

    const output = (): Promise<string> => text(createReadStream(logFile, { start: logStart }));
    const deadline = performance.now() + READY_LIMIT_MS;
    while (!(await spec.isReady(output)) || how) {
      if (how || performance.now() > deadline) {
        const failure = how
          ? `ended (${how}) before it was ready`
          : `was not ready in ${READY_LIMIT_MS / 1000} s`;
        await killTree(thisRun.identity);
        throw new Error(`${name} ${failure}. From ${logFile}:\n${(await output()).trim().slice(-2000)}`);
      }
      await sleep(100);
    }
    wasReady = true;
  }

  async function end(how: (identity: string | undefined) => Promise<void>): Promise<void> {
    endings++;
    run.expectedToEnd = true;
    await how(run.identity);
  }

  return {
    name,
    logFile,
    get pid(): number {
      return run.pid;
    },
    running: () => livePid(run.identity) !== undefined,
    signal(signal): void {
      if (livePid(run.identity) !== undefined) sendSignal(run.pid, signal);
    },
    stop: () => end((identity) => terminate(identity, stopSignal)),
    kill: () => end(killTree),
    restart: start,
    onDeath(listener): void {
      onDeath = listener;
    },
  };
}
