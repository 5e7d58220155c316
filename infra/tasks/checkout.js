// Plain JavaScript, since this runs in a fresh clone before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const SHARED = ['pnpm-lock.yaml', 'packages', 'services'];
const BUILDS = {
  server: {
    title: 'the server',
    task: '//#bundle',
    output: 'dist/banca.js',
    inputs: [...SHARED, 'package.json', 'infra/src/build'],
  },
  web: {
    title: 'the web client',
    task: '@banca/web#build',
    output: 'packages/web/dist/index.html',
    inputs: SHARED,
  },
};

/** @type {(path: string) => string | undefined} */
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

/** @type {(name: string) => string} */
const stampOf = (name) => join('node_modules/.cache/banca', name);

/** @type {(name: string, value: string) => void} */
function stamp(name, value) {
  mkdirSync(dirname(join(root, stampOf(name))), { recursive: true });
  writeFileSync(join(root, stampOf(name)), value);
}

/**
 * Output is shown only on failure, and on stderr: stdout belongs to the command that the user asked for.
 * @type {(doing: string, command: string) => void}
 */
function run(doing, command) {
  process.stderr.write(`${doing}\n`);
  // These describe the npm command that called us, and would misdirect the ones that we call.
  const outer =
    /^npm_config_(global|location|prefix|local_prefix|dry_run|json|omit|include|force|loglevel|package|call)$/i;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name))),
    PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    NODE_ENV: 'production',
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  };
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    env,
    shell: true,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${stdout}${stderr}\n"${command}" failed`);
}

/** @type {(pid: number) => boolean} */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Two commands started at once install and build once.
 * @type {(work: () => void) => Promise<void>}
 */
async function alone(work) {
  const lock = join(root, '.turbo/checkout.lock');
  mkdirSync(dirname(lock), { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      await sleep(200);
      const holder = read('.turbo/checkout.lock');
      if (holder !== undefined && !(Number(holder) > 0 && isAlive(Number(holder))))
        rmSync(lock, { force: true });
    }
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @type {() => Promise<void>} */
export async function install() {
  const lockfile = read('pnpm-lock.yaml') ?? '';
  const isCurrent = () =>
    read('node_modules/.pnpm/lock.yaml') === lockfile || read(stampOf('lockfile')) === lockfile;
  if (isCurrent()) return;
  await alone(() => {
    if (isCurrent()) return;
    const pnpm = JSON.parse(read('package.json') ?? '').packageManager;
    // No dependency needs its install script, and the root's own would call this again.
    const flags = '--frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false';
    run(`Installing dependencies with ${pnpm}`, `npx --yes ${pnpm} install ${flags}`);
    stamp('lockfile', lockfile);
  });
}

/** @type {(path: string) => string[]} */
function describe(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(join(root, path))
    .filter((name) => !/^(node_modules|dist|\..*|.*\.test\.tsx?)$/.test(name))
    .flatMap((name) => describe(join(path, name)));
}

/**
 * Builds what is stale. Sizes and times decide, which takes milliseconds when nothing is.
 * @type {(parts: (keyof typeof BUILDS)[]) => Promise<void>}
 */
export async function build(parts) {
  const staleParts = () =>
    parts
      .map((name) => ({
        name,
        state: createHash('sha256').update(BUILDS[name].inputs.flatMap(describe).join('\n')).digest('hex'),
      }))
      .filter(
        ({ name, state }) => read(stampOf(name)) !== state || !existsSync(join(root, BUILDS[name].output)),
      );
  if (staleParts().length === 0) return;
  await alone(() => {
    const stale = staleParts();
    if (stale.length === 0) return;
    run(
      `Building ${stale.map(({ name }) => BUILDS[name].title).join(' and ')}`,
      `turbo run ${stale.map(({ name }) => `"${BUILDS[name].task}"`).join(' ')}`,
    );
    for (const { name, state } of stale) stamp(name, state);
  });
}
