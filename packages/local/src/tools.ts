import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { withLock } from './lock.ts';

const exec = promisify(execFile);

interface Tool {
  title: string;
  commands: readonly string[];
  /** The variable by which a user names the program's folder, or the program. */
  setting?: { name: string; toPath(value: string): string };
  otherFolders?(): string[];
  suits?(path: string): Promise<boolean>;
  apt: string;
  conda?: string;
  brew?: string;
}

function versionedFolders(parent: string, name: RegExp): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((entry) => name.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(parent, entry, 'bin'));
}

const TOOLS = {
  java: {
    title: 'Java 17 or later',
    commands: ['java'],
    setting: { name: 'JAVA_HOME', toPath: (home) => join(home, 'bin', 'java') },
    otherFolders: () => [
      ...versionedFolders('/usr/lib/jvm', /./),
      ...versionedFolders('/opt/homebrew/opt', /^openjdk/),
    ],
    suits: async (path) => Number(/version "(\d+)/.exec((await exec(path, ['-version'])).stderr)?.[1]) >= 17,
    apt: 'default-jre-headless',
    conda: 'openjdk>=17',
    brew: 'openjdk',
  },
  maven: { title: 'Maven', commands: ['mvn'], apt: 'maven', conda: 'maven', brew: 'maven' },
  postgres: {
    title: 'PostgreSQL 15 or later (the server)',
    commands: ['postgres'],
    setting: { name: 'BANCA_POSTGRES_BIN', toPath: (folder) => join(folder, 'postgres') },
    otherFolders: () => [
      ...versionedFolders('/usr/lib/postgresql', /^\d+$/),
      ...versionedFolders('/usr', /^pgsql-/),
      ...versionedFolders('/opt/homebrew/opt', /^postgresql/),
    ],
    suits: async (path) =>
      existsSync(join(dirname(realpathSync(path)), 'initdb')) &&
      Number(/\) (\d+)/.exec((await exec(path, ['--version'])).stdout)?.[1]) >= 15,
    apt: 'postgresql',
    conda: 'postgresql',
    brew: 'postgresql@17',
  },
  pgbouncer: {
    title: 'PgBouncer',
    commands: ['pgbouncer'],
    otherFolders: () => ['/usr/sbin'],
    apt: 'pgbouncer',
    brew: 'pgbouncer',
  },
  promtool: {
    title: 'promtool',
    commands: ['promtool'],
    apt: 'prometheus',
    conda: 'prometheus',
    brew: 'prometheus',
  },
  helm: { title: 'Helm', commands: ['helm'], apt: 'helm', conda: 'kubernetes-helm', brew: 'helm' },
  curl: { title: 'curl', commands: ['curl'], apt: 'curl', conda: 'curl', brew: 'curl' },
  ip: { title: 'iproute2', commands: ['ip'], otherFolders: () => ['/usr/sbin'], apt: 'iproute2' },
  tc: { title: 'iproute2', commands: ['tc'], otherFolders: () => ['/usr/sbin'], apt: 'iproute2' },
  jq: { title: 'jq', commands: ['jq'], apt: 'jq', conda: 'jq', brew: 'jq' },
  kcat: { title: 'kcat', commands: ['kcat', 'kafkacat'], apt: 'kcat', brew: 'kcat' },
  openssl: { title: 'OpenSSL', commands: ['openssl'], apt: 'openssl', conda: 'openssl', brew: 'openssl' },
  chromium: {
    title: 'Chromium or Chrome',
    commands: [
      'chromium-headless-shell',
      'chromium',
      'google-chrome',
      'chromium-browser',
      'Chromium',
      'Google Chrome',
    ],
    setting: { name: 'CHROMIUM_PATH', toPath: (path) => path },
    otherFolders: () =>
      ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS`),
    // Ubuntu's package is a stub that only asks for a snap.
    suits: async (path) => /Chrom\w+ \d+/.test((await exec(path, ['--version'])).stdout),
    apt: 'chromium-headless-shell',
    brew: '--cask google-chrome',
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export function cacheFolder(...parts: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'banca', ...parts);
}

/** Progress goes to stderr, which leaves stdout to a command's own output. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Root's home is closed to the user that PostgreSQL runs as. */
function condaPrefix(name: ToolName): string {
  return isRoot() ? join('/var/cache/banca', name) : cacheFolder('tools', name);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
}

function onPath(command: string): string | undefined {
  return pathFolders()
    .map((folder) => join(folder, command))
    .find(isExecutable);
}

async function findTool(name: ToolName): Promise<string | undefined> {
  const tool: Tool = TOOLS[name];
  const chosen = tool.setting && process.env[tool.setting.name];
  const folders = [...pathFolders(), ...(tool.otherFolders?.() ?? []), join(condaPrefix(name), 'bin')];
  const candidates = [
    ...(tool.setting && chosen ? [tool.setting.toPath(chosen)] : []),
    ...tool.commands.flatMap((command) => folders.map((folder) => join(folder, command))),
  ];
  for (const path of candidates.filter(isExecutable)) {
    if (!tool.suits || (await tool.suits(path).catch(() => false))) return path;
  }
  return undefined;
}

/** Runs a program to its end. A failure carries the end of its output, where the cause usually is. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv; uid?: number; gid?: number } = {},
): Promise<string> {
  try {
    return (await exec(program, args, { ...options, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const { stdout = '', stderr = '', code } = error as { stdout?: string; stderr?: string; code?: unknown };
    throw new Error(`${program} failed (${String(code)}):\n${`${stdout}${stderr}`.trim().slice(-2000)}`);
  }
}

function installers(name: ToolName): (() => Promise<unknown>)[] {
  const tool: Tool = TOOLS[name];
  const { conda } = tool;
  const apt = isRoot() ? onPath('apt-get') : undefined;
  const micromamba = onPath('micromamba');
  const ways: (() => Promise<unknown>)[] = [];
  if (apt) {
    ways.push(async () => {
      note(`Installing ${tool.title} with apt`);
      const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
      // One broken source fails the update, though the others may well have the package.
      await runProgram(apt, ['update'], { env }).catch(() => undefined);
      await runProgram(
        apt,
        ['install', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120', tool.apt],
        { env },
      );
    });
  }
  if (micromamba && conda) {
    ways.push(() => {
      note(`Installing ${tool.title} with micromamba, in ${condaPrefix(name)}`);
      return runProgram(micromamba, ['create', '-y', '-p', condaPrefix(name), '-c', 'conda-forge', conda]);
    });
  }
  return ways;
}

/** The path of a program, installed first where that is possible without asking for a password. */
export async function ensureTool(name: ToolName): Promise<string> {
  return (
    (await findTool(name)) ??
    withLock(cacheFolder('install.lock'), async () => {
      const failures: string[] = [];
      let path = await findTool(name);
      for (const install of installers(name)) {
        if (path) break;
        await install().catch((error: Error) => failures.push(error.message));
        path = await findTool(name);
      }
      if (path) return path;
      const { title, apt, brew, setting }: Tool = TOOLS[name];
      const hint = setting ? ` If it is installed, set ${setting.name}.` : '';
      const advice = `${title} is needed. Install it with "sudo apt-get install ${apt}"${brew ? ` or "brew install ${brew}"` : ''}.${hint}`;
      throw new Error([advice, ...failures].join('\n'));
    })
  );
}
