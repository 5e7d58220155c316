import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { LongestFirst } from './infra/src/system/longest-first.ts';
import { tallyReporter } from './infra/src/system/tally.ts';

const INTEGRATION = 'infra/src/**/*.int.test.ts';
const BROWSER = 'infra/src/**/*.browser.test.ts';
/** Its tests are for node:test, and run in each title that is made from it. */
const TEMPLATE = 'packages/template/**';
const BUNDLE = 'infra/src/system/test-bundle.ts';

const shared = {
  testTimeout: 120_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
  // Keeps compiled modules between runs.
  experimental: { fsModuleCache: true },
  // One more than the cores, since some file is always waiting for a server.
  maxWorkers: Math.min(4, availableParallelism() + 1),
};
/** Files take turns in a process, which spares each some seconds of importing Banca and compiling PGlite. */
const reusing = {
  isolate: false,
  setupFiles: ['infra/src/system/test-reset.ts'],
  execArgv: ['--max-semi-space-size=64', '--single-threaded-gc'],
};
const tallyFile = process.env.BANCA_TEST_TALLY;

export default defineConfig({
  test: {
    reporters: ['default', ...(tallyFile ? [tallyReporter(tallyFile)] : [])],
    sequence: { sequencer: LongestFirst },
    teardownTimeout: 60_000,
    projects: [
      {
        test: {
          ...shared,
          ...reusing,
          name: 'unit',
          include: ['{packages,services,infra}/**/*.test.{ts,tsx}'],
          exclude: ['**/node_modules/**', TEMPLATE, INTEGRATION, BROWSER],
        },
      },
      {
        test: {
          ...shared,
          name: 'integration',
          include: [INTEGRATION],
          globalSetup: [BUNDLE, 'infra/src/system/test-servers.ts'],
        },
      },
      {
        test: {
          ...shared,
          ...reusing,
          name: 'browser',
          include: [BROWSER],
          globalSetup: [BUNDLE, 'infra/src/system/test-browser.ts'],
        },
      },
    ],
  },
});
