import type { Title } from '@banca/sdk/title';
import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';
import { printVerdict } from '../verdict.ts';

export function register(program: Command): void {
  withTitleOption(program.command('verify'))
    .description(
      "check a round's record offline; exits 0 if all holds, 1 if a check fails, 3 if a series draw cannot be checked yet",
    )
    .argument('<file>', 'the reply of GET /v1/rounds/{id}/verification, or - for standard input')
    .option('--url <url>', "also ask this gateway whether the record's maths is its own")
    .option('--json', 'print JSON')
    .action(async (file: string, { json, title, url }: { json?: true; url?: string } & TitleOptions) => {
      const [{ verdictOf, verifyRecord }, { readJsonFile }, titles] = await Promise.all([
        import('@banca/sdk/verify'),
        import('@banca/runtime/json-file'),
        titlesOf({ title }),
      ]);
      // A title with no quicker way has its study judge the maths.
      const rules = titles.map(
        ({ rules: own, study }): Title => ({ exactRtp: (_, { maths }) => study.parSheet(maths).rtp, ...own }),
      );
      const record = await readJsonFile(file);
      const { checks, outcome: _outcome, allValid: _allValid, ...fields } = verifyRecord(record, rules);
      if (url !== undefined)
        checks.push(...(await (await import('../server-check.ts')).checkWithServer(record, url)));
      process.exitCode = printVerdict(verdictOf(checks, fields), json === true);
    });
}
