import { randomBytes } from 'node:crypto';
import { integersBelow } from '@banca/sdk/tools';
import { type Command, Option } from 'commander';
import { wholeNumberIn } from '../options.ts';
import { type TitleOptions, withTitleOption } from '../titles/option.ts';
import type { TestPlan } from '@banca/lab/rng/report';

interface Export {
  count?: number;
  perRound: number;
  roundsPerSeed: number;
  out?: string;
}

const positive = wholeNumberIn(1, Number.MAX_SAFE_INTEGER);
const rangeSize = wholeNumberIn(2, 2 ** 32);

function roundsPerSeedOption(): Option {
  return new Option('--rounds-per-seed <n>', 'rounds before the seeds are rotated')
    .argParser(positive)
    .default(1000);
}

async function exportBytes({ count, perRound, roundsPerSeed, out }: Export): Promise<void> {
  if (count === undefined && (out !== undefined || process.stdout.isTTY))
    throw new Error('without --count the bytes never end, so they must go to a pipe');
  const [{ byteChunks, fairRounds }, { writeChunks }] = await Promise.all([
    import('@banca/lab/rng/source'),
    import('@banca/lab/rng/output'),
  ]);
  await writeChunks(byteChunks(fairRounds(randomBytes, roundsPerSeed), perRound, count ?? Infinity), out);
}

async function exportOutcomes(options: Export & { count: number; range: number }): Promise<void> {
  const [{ draws, fairRounds, lineChunks }, { writeChunks }] = await Promise.all([
    import('@banca/lab/rng/source'),
    import('@banca/lab/rng/output'),
  ]);
  const rounds = fairRounds(randomBytes, options.roundsPerSeed);
  const next = draws(rounds, options.perRound, integersBelow(options.range));
  await writeChunks(lineChunks(next, options.count), options.out);
}

async function test(
  file: string | undefined,
  { json, title, ...plan }: TestPlan & TitleOptions & { json?: true },
): Promise<void> {
  const { reportText, testOutcomes } = await import('@banca/lab/rng/report');
  const { allTools } = await import('../titles/tools.ts');
  const subjects = (await allTools({ title })).flatMap((tools) => tools.rngSubjects ?? []);
  const report = await testOutcomes({ ...plan, file }, randomBytes, subjects);
  console.log(json ? JSON.stringify(report, null, 2) : reportText(report));
  process.exitCode = report.failed > 0 ? 1 : 0;
}

export function register(program: Command): void {
  const rng = program.command('rng').description("export and test the production generator's output");
  rng
    .command('bytes')
    .description('write raw bytes, for a battery such as dieharder')
    .option('--count <bytes>', 'how many; without it, until the reader closes the pipe', positive)
    .option('--per-round <words>', '32-bit words taken from each round', positive, 64)
    .addOption(roundsPerSeedOption())
    .option('--out <file>', 'write to a file, not to standard output')
    .action(exportBytes);
  rng
    .command('outcomes')
    .description('write whole numbers from 0 to range - 1, one on each line, scaled as the titles scale them')
    .requiredOption('--range <n>', 'how many values there are', rangeSize)
    .option('--count <n>', 'how many outcomes', positive, 1_000_000)
    .option('--per-round <n>', 'outcomes taken from each round', positive, 1)
    .addOption(roundsPerSeedOption())
    .option('--out <file>', 'write to a file, not to standard output')
    .action(exportOutcomes);
  withTitleOption(rng.command('test'))
    .description('run chi-square, runs and serial-correlation tests on scaled outcomes; exits 1 if one fails')
    .argument('[file]', 'outcomes that were exported, in place of fresh ones')
    .option('--range <n>', "test this range, in place of the titles' own", rangeSize)
    .option('--count <n>', 'fresh outcomes for each range', positive, 1_000_000)
    .option('--per-round <n>', 'with --range, outcomes taken from each round (default: 1)', positive)
    .addOption(roundsPerSeedOption())
    .option('--json', 'print JSON')
    .action(test);
}
