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
  // Keeps compiled modules between runs.
  experimental: { fsModuleCache: true },
  maxWorkers: Math.min(4, availableParallelism()),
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
          name: 'browser',
          include: [BROWSER],
          globalSetup: [BUNDLE, 'infra/src/system/test-browser.ts'],
        },
      },
    ],
  },
});
