// What every npm script runs: it installs and builds what the task needs, then runs the task in this same
// process, so that signals, stdin and the exit code are the task's own.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, root } from './checkout.js';

const [task = '', ...args] = process.argv.slice(2);

/** @type {Record<string, { builds: ('server' | 'web')[], entry?: string }>} */
const TASKS = {
  install: { builds: [] },
  build: { builds: ['server', 'web'] },
  banca: {
    builds: ['start', 'serve', 'manifest', 'wallet'].includes(args[0] ?? '') ? ['server', 'web'] : ['server'],
    entry: 'dist/banca.js',
  },
  test: { builds: ['server', 'web'], entry: 'node_modules/vitest/vitest.mjs' },
  chaos: { builds: ['server'], entry: 'infra/src/chaos/main.ts' },
  upgrade: { builds: ['server'], entry: 'infra/src/upgrade/main.ts' },
  fixture: { builds: [], entry: 'infra/src/stored-data/main.ts' },
  snapshot: { builds: [], entry: 'infra/src/contracts/main.ts' },
  'chaos:sim': { builds: [], entry: 'infra/src/fault-sim/main.ts' },
  'bench:quotes': { builds: ['server'], entry: 'infra/src/quote-cost/main.ts' },
  'bench:series': { builds: [], entry: 'infra/src/series-cost/main.ts' },
  bench: { builds: ['server'], entry: 'infra/src/bench/main.ts' },
  helm: { builds: [], entry: 'infra/src/helm/main.ts' },
  frames: { builds: ['web'], entry: 'infra/src/frames/main.ts' },
};

const chosen = TASKS[task];
try {
  if (!chosen) throw new Error(`The task must be one of ${Object.keys(TASKS).join(', ')}`);
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major * 100 + minor < 2019)
    throw new Error(`Banca needs Node 20.19 or later, and this is ${process.version}`);
  await install();
  await build(chosen.builds);
} catch (error) {
  process.stderr.write(`${error instanceof Error ? error.message : String(error)}\n`);
  process.exit(1);
}

if (chosen.entry) {
  const entry = join(root, chosen.entry);
  // npm runs scripts in the root; a relative path means one from where the user typed it.
  process.chdir(task === 'test' ? root : (process.env.INIT_CWD ?? '.'));
  process.argv = [process.execPath, entry, ...args];
  if (entry.endsWith('.ts')) (await import('tsx/esm/api')).register();
  await import(pathToFileURL(entry).href);
}
