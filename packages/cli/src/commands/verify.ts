import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';
import { printVerdict } from '../verdict.ts';

export function register(program: Command): void {
  withTitleOption(program.command('verify'))
    .description(
      "check a round's record offline; exits 0 if all holds, 1 if a check fails, 3 if a series draw cannot be checked yet",
    )
    .argument('<file>', 'the reply of GET /v1/rounds/{id}/verification, or - for standard input')
    .option('--json', 'print JSON')
    .action(async (file: string, { json, title }: { json?: true } & TitleOptions) => {
      const [{ verifyRecord }, { readJsonFile }, titles] = await Promise.all([
        import('@banca/sdk/verify'),
        import('@banca/runtime/json-file'),
        titlesOf({ title }),
      ]);
      const rules = titles.map((each) => each.rules);
      process.exitCode = printVerdict(verifyRecord(await readJsonFile(file), rules), json === true);
    });
}
