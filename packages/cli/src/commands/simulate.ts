import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { assetPath } from '@banca/runtime/assets';
import { type Command, InvalidArgumentError } from 'commander';
import type { FileOptions } from '../maths-files.ts';
import { withMathsOptions } from '../maths-options.ts';
import { type TitleOptions, sourcesOf, withTitleOption } from '../titles/option.ts';
import { wholeNumberIn } from '../options.ts';
import type { SimulateOptions } from '@banca/lab/simulate/reports';

const MOST_ROUNDS = 1e12;
const MOST_THREADS = 64;

function roundCount(text: string): number {
  const value = /^(\d+(_\d{3})*|\d+(\.\d+)?e\d+)$/i.test(text)
    ? Number(text.replaceAll('_', ''))
    : Number.NaN;
  if (!(Number.isInteger(value) && value >= 1 && value <= MOST_ROUNDS))
    throw new InvalidArgumentError(
      'It must be a whole number from 1 to 1e12, such as 5000000, 5_000_000 or 5e6.',
    );
  return value;
}

function startWorker(workerData: object): Worker {
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL('./worker.js', import.meta.url), { workerData });
  // A worker does not inherit the main thread's TypeScript loader.
  const entry = JSON.stringify(new URL('../simulate-worker.ts', import.meta.url).href);
  const manifest = JSON.stringify(assetPath('package.json'));
  const load = `require('node:module').createRequire(${manifest})('tsx/esm/api').register(); import(${entry});`;
  return new Worker(load, { eval: true, workerData });
}

export function register(program: Command): void {
  withMathsOptions(withTitleOption(program.command('simulate')))
    .description('play seeded rounds through the live rules; exits 1 if they disagree with the exact RTP')
    .argument('<title>', "the title's id")
    .option('--rounds <n>', "rounds to play (default: a few seconds' worth)", roundCount)
    .option(
      '--threads <n>',
      'threads to play on',
      wholeNumberIn(1, MOST_THREADS),
      Math.min(availableParallelism(), MOST_THREADS),
    )
    .option('--seed <text>', 'the same seed plays the same rounds, on any number of threads', 'banca')
    .option('--strategy <name>', 'how the player chooses; `banca math` lists them (default: the first)')
    .option('--html <file>', 'also write a PAR sheet with plots of the wins and of convergence')
    .action(async (game: string, options: SimulateOptions & TitleOptions & FileOptions) => {
      const [{ reportSimulation }, { judgingMaths }, { loadTitle }, { filesOf }] = await Promise.all([
        import('@banca/lab/simulate/reports'),
        import('@banca/lab/simulate/output'),
        import('../titles/load.ts'),
        import('../maths-files.ts'),
      ]);
      const title = await loadTitle(game, sourcesOf(options));
      await judgingMaths(options.json, () =>
        reportSimulation(
          title.study,
          () => filesOf(title, options),
          options,
          () => startWorker({ game, sources: sourcesOf(options) }),
        ),
      );
    });
}
