import { resolve } from 'node:path';
import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

const EXIT_CODES = { passed: 0, failed: 1, incomplete: 3 } as const;
const SOURCES = { sandbox: 'the sandbox in', kafka: 'the --kafka deployment in' } as const;

export function register(program: Command): void {
  withTitleOption(program.command('audit'))
    .description(
      'check the ledger against the rounds, seeds and series; exits 0 if all holds, 1 if a check fails, 3 if some rounds need BANCA_SEED_KEY to be replayed',
    )
    .option('--data <dir>', 'a folder of `banca start`, running or not (default: DATABASE_URL, else .banca)')
    .option('--json', 'print JSON')
    .action(async ({ data, json, title }: { data?: string; json?: true } & TitleOptions) => {
      const [{ auditDatabase }, { auditFolder }, { describeReport }, titles] = await Promise.all([
        import('@banca/audit/audit'),
        import('../audit-folder.ts'),
        import('@banca/audit/report'),
        titlesOf({ title }),
      ]);
      const { DATABASE_URL } = process.env;
      const seedKeys = (await import('@banca/audit/seeds')).seedKeysOf(process.env);
      const dataDir = resolve(data ?? '.banca');
      const report =
        data === undefined && DATABASE_URL
          ? { source: 'database' as const, ...(await auditDatabase(DATABASE_URL, seedKeys, titles)) }
          : await auditFolder(dataDir, process.env, titles);
      const subject =
        report.source === 'database'
          ? 'the database of DATABASE_URL'
          : `${SOURCES[report.source]} ${dataDir}`;
      console.log(json ? JSON.stringify(report, null, 2) : `Audit of ${subject}\n${describeReport(report)}`);
      process.exitCode = EXIT_CODES[report.outcome];
    });
}
