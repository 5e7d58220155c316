import { writeFile } from 'node:fs/promises';
import { mathsFileText, type SolveOptions } from '@banca/sdk/tools';
import type { Command } from 'commander';
import { rtpShare, wholeNumberIn } from '../options.ts';
import { sourcesOf, type TitleOptions, withTitleOption } from '../titles/option.ts';

type Options = SolveOptions & TitleOptions & { out?: string; json?: true };

export function register(program: Command): void {
  withTitleOption(program.command('solve'))
    .description('find the odds, counts or strips that give a file an RTP; exits 1 if there are none')
    .argument('<title>', "the title's id")
    .argument('<file>', 'JSON, CSV or .xlsx, with or without odds, or - for standard input')
    .requiredOption('--rtp <rtp>', 'the RTP to aim at, as 0.96 or 96%', rtpShare)
    .option('--out <file>', 'where to write the result, as JSON')
    .option('--name <name>', "the result's name (default: the file's)")
    .option(
      '--tickets <n>',
      "a prize table's size (default: the file's, or a million)",
      wholeNumberIn(1, 100_000_000),
    )
    .option('--json', 'print JSON')
    .action(async (game: string, path: string, options: Options) => {
      const [{ judgingMaths }, { readFileBytes }, { loadTitle }, { toolsOf }, { terminalFor }] =
        await Promise.all([
          import('@banca/lab/simulate/output'),
          import('@banca/runtime/json-file'),
          import('../titles/load.ts'),
          import('../titles/tools.ts'),
          import('../terminal.ts'),
        ]);
      const title = await loadTitle(game, sourcesOf(options));
      const { solve } = await toolsOf(title);
      if (!solve) throw new Error(`${game} has no solver`);
      const { out, json } = options;
      const terminal = terminalFor(title.study);
      if (out !== undefined) await terminal.checkWritable(out);
      await judgingMaths(json, async () => {
        const file = await solve(await readFileBytes(path), options);
        const sheet = title.study.parSheet(file);
        if (out !== undefined) await writeFile(out, mathsFileText(file));
        const end = out === undefined ? 'To keep it, add --out FILE.' : `Written to ${out}`;
        console.log(
          json ? JSON.stringify({ ...sheet, file }, null, 2) : `${terminal.sheetText(sheet)}\n\n${end}`,
        );
      });
    });
}
