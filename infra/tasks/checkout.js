// Plain JavaScript, since this runs in a fresh clone before anything is installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const BUILDS = {
  server: { title: 'the server', task: '//#bundle' },
  web: { title: 'the web client', task: '//#bundle:web' },
};

/** The lockfile that was last installed from. */
const INSTALLED = 'node_modules/.banca-lockfile';

/** @type {(path: string) => string | undefined} */
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

/**
 * Output is shown only on failure, and on stderr: stdout belongs to the command that the user asked for.
 * @type {(command: string, onOutput?: (text: string) => void) => Promise<void>}
 */
async function run(command, onOutput) {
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
  const child = spawn(command, { cwd: root, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      onOutput?.(text);
    });
  }
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${output}\n"${command}" failed`);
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
 * @type {(work: () => Promise<void>) => Promise<void>}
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
    await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @type {() => Promise<void>} */
export async function install() {
  const lockfile = read('pnpm-lock.yaml') ?? '';
  const isCurrent = () => read('node_modules/.pnpm/lock.yaml') === lockfile || read(INSTALLED) === lockfile;
  if (isCurrent()) return;
  await alone(async () => {
    if (isCurrent()) return;
    const pnpm = JSON.parse(read('package.json') ?? '').packageManager;
    // No dependency needs its install script, and the root's own would call this again.
    const flags = '--frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false';
    process.stderr.write(`Installing dependencies with ${pnpm}\n`);
    await run(`npx --yes ${pnpm} install ${flags}`);
    writeFileSync(join(root, INSTALLED), lockfile);
  });
}

/**
 * Turborepo decides what is stale. It restores a build over whatever is there, which would leave a later
 * build's chunks in the package and its manifest, so each part's cache keeps only the latest.
 * @type {(part: keyof typeof BUILDS) => Promise<void>}
 */
async function buildPart(part) {
  const { title, task } = BUILDS[part];
  const cache = join(root, '.turbo', part);
  mkdirSync(cache, { recursive: true });
  const earlier = readdirSync(cache);
  await run(`turbo run "${task}" --cache-dir=.turbo/${part} --output-logs=new-only`, (text) => {
    if (!text.includes('cache miss')) return;
    process.stderr.write(`Building ${title}\n`);
    for (const name of earlier) rmSync(join(cache, name), { force: true });
  });
}

/** @type {(parts: (keyof typeof BUILDS)[]) => Promise<void>} */
export function build(parts) {
  return alone(async () => {
    for (const built of await Promise.allSettled(parts.map(buildPart)))
      if (built.status === 'rejected') throw built.reason;
  });
}
