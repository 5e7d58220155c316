import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LoadedTitle } from '@banca/sdk/definition';
import type { Command } from 'commander';
import { wholeNumberIn } from '../options.ts';
import { printVerdict } from '../verdict.ts';

interface CheckOptions {
  rounds?: number;
  simulatedRounds?: number;
  seed?: string;
  record?: true;
  json?: true;
}

const PATH = "the title's folder or package, or the id of one that comes with Banca";
const CONCLUSIONS = {
  verified: 'The title passes every check.',
  failed: 'The title FAILS:',
  incomplete:
    'All that was checked holds. Run this again with --record, and keep the folder recorded/ that it writes.',
};

async function titleAt(source: string): Promise<LoadedTitle> {
  const [{ loadTitles }, { locate }, { SHIPPED_IDS }] = await Promise.all([
    import('../titles/load.ts'),
    import('../titles/locate.ts'),
    import('../shipped.ts'),
  ]);
  const shipped = await loadTitles();
  const found = SHIPPED_IDS.some((id) => id === source)
    ? shipped.find(({ id }) => id === source)
    : shipped.find(({ folder }) => folder === locate(source).folder);
  // Loaded beside the shipped titles, so that a clash with one shows now and not at the start.
  const title = found ?? (await loadTitles([source])).at(-1);
  if (!title) throw new Error(`there is no title in ${source}`);
  return title;
}

async function create(id: string): Promise<void> {
  const { writeNewTitle } = await import('../titles/scaffold.ts');
  console.log(`Wrote ${await writeNewTitle(id, process.cwd())}. Its README says what each file is for.`);
  console.log(`Check it:  npx banca title check ./${id}\nPlay it:   npx banca start --title ./${id}`);
}

async function check(source: string, { record, json, ...options }: CheckOptions): Promise<void> {
  const [{ checkTitle, recordRounds }, title] = await Promise.all([
    import('@banca/sdk/testing'),
    titleAt(source),
  ]);
  const given = { ...options, folder: title.folder };
  if (record) recordRounds(title, given);
  process.exitCode = printVerdict(checkTitle(title, given), json === true, CONCLUSIONS);
}

/** node:test runs whatever was declared once the imports are done, and sets the exit code. */
async function runTests(source: string): Promise<void> {
  const [{ locate }, { hookImports }] = await Promise.all([
    import('../titles/locate.ts'),
    import('../titles/outside.ts'),
  ]);
  const sources = join(locate(source).folder, 'src');
  const files = readdirSync(sources, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.test\.[jt]s$/.test(path),
  );
  if (files.length === 0) throw new Error(`${sources} has no file named *.test.ts`);
  hookImports();
  await Promise.all(files.map((path) => import(pathToFileURL(join(sources, path)).href)));
}

export function register(program: Command): void {
  const title = program.command('title').description('write a title of your own, and check it');
  title
    .command('new')
    .description('write ./NAME: a small whole game with its maths, screen and tests')
    .argument('<name>', "the title's id, such as dice")
    .action(create);
  title
    .command('check')
    .description('run the checks that every title must pass; exits 1 if one fails, 3 if no round is recorded')
    .argument('<path>', PATH)
    .option('--rounds <n>', 'rounds to examine one by one (default: 3000)', wholeNumberIn(1, 1_000_000))
    .option(
      '--simulated-rounds <n>',
      "rounds to simulate (default: the study's usual number)",
      wholeNumberIn(10_000, 1e12),
    )
    .option('--seed <text>', 'the same seed plays the same rounds')
    .option('--record', 'first record rounds for each version of the maths that has none')
    .option('--json', 'print JSON')
    .action(check);
  title
    .command('test')
    .description("run the node:test files in a title's src/, with TypeScript and banca/sdk at hand")
    .argument('<path>', "the title's folder")
    .action(runTests);
}
