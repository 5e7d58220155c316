import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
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

export function register(program: Command): void {
  program
    .command('simulate')
    .description('play seeded rounds through the live rules; exits 1 if they disagree with the exact RTP')
    .argument('<title>', 'flip, cyber-sampa or besouro-turbo')
    .option('--rounds <n>', "rounds to play (default: a few seconds' worth)", roundCount)
    .option(
      '--threads <n>',
      'threads to play on',
      wholeNumberIn(1, MOST_THREADS),
      Math.min(availableParallelism(), MOST_THREADS),
    )
    .option('--seed <text>', 'the same seed plays the same rounds, on any number of threads', 'banca')
    .option('--strategy <name>', 'how the player chooses; `banca math` lists them (default: the first)')
    .option('--variant <name>', 'the case, reel set or prize table (default: the first)')
    .option('--file <file>', 'a JSON file of your own in place of the shipped maths, or - for standard input')
    .option('--html <file>', 'also write a PAR sheet with plots of the wins and of convergence')
    .option('--json', 'print JSON')
    .action(async (title: string, options: SimulateOptions) => {
      const [{ reportSimulation }, { judgingMaths }] = await Promise.all([
        import('@banca/lab/simulate/reports'),
        import('@banca/lab/simulate/output'),
      ]);
      await judgingMaths(options.json, () => reportSimulation(title, options));
    });
}
