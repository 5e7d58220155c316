import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { tallyReporter } from './infra/src/system/tally.ts';

const INTEGRATION = 'infra/src/**/*.int.test.ts';
const BROWSER = 'infra/src/**/*.browser.test.ts';
/** Fault runs and other slow files, which `npm run test:long` runs. */
const LONG = 'infra/src/**/*.long.test.ts';
/** Testcontainers keeps the first engine that it finds, so the mock's tests need a process of their own. */
const DOCKER = 'infra/src/system/docker.int.test.ts';
/** Its tests are for node:test, and run in each title that is made from it. */
const TEMPLATE = 'packages/template/**';
const SERVERS = 'infra/src/system/test-servers.ts';
const CHROMIUM = 'infra/src/system/test-browser.ts';

const shared = {
  testTimeout: 180_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
  // Keeps compiled modules between runs.
  experimental: { fsModuleCache: true },
  // One more than the cores, since some file is always waiting for a server.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  // Files take turns in a process, which spares each some seconds of importing Banca and compiling PGlite.
  isolate: false,
  setupFiles: ['infra/src/system/test-reset.ts'],
  execArgv: ['--max-semi-space-size=64', '--single-threaded-gc'],
};

const usual = [
  {
    name: 'unit',
    include: ['{packages,services,infra}/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', TEMPLATE, INTEGRATION, BROWSER, LONG],
  },
  { name: 'integration', include: [INTEGRATION], exclude: [DOCKER], globalSetup: [SERVERS] },
  { name: 'docker', include: [DOCKER], isolate: true },
  { name: 'browser', include: [BROWSER], globalSetup: [CHROMIUM] },
];
const long = [{ name: 'long', include: [LONG], globalSetup: [SERVERS, CHROMIUM], testTimeout: 480_000 }];
const tallyFile = process.env.BANCA_TEST_TALLY;

export default defineConfig(({ mode }) => ({
  test: {
    reporters: ['default', ...(tallyFile ? [tallyReporter(tallyFile)] : [])],
    teardownTimeout: 60_000,
    globalSetup: ['infra/src/system/test-bundle.ts'],
    projects: (mode === 'long' ? long : usual).map((project) => ({ test: { ...shared, ...project } })),
  },
}));
