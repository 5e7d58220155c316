import { resolve } from 'node:path';
import { checkWritable } from '@banca/lab/simulate/output';
import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

const EXIT_CODES = { passed: 0, failed: 1, incomplete: 3 } as const;
const SOURCES = { sandbox: 'the sandbox in', kafka: 'the --kafka deployment in' } as const;

interface Options extends TitleOptions {
  data?: string;
  checkpoint?: string;
  full?: true;
  json?: true;
}

export function register(program: Command): void {
  withTitleOption(program.command('audit'))
    .description(
      'check the ledger against the rounds, seeds and series; exits 0 if all holds, 1 if a check fails, 3 if some rounds need BANCA_SEED_KEY to be replayed',
    )
    .option('--data <dir>', 'a folder of `banca start`, running or not (default: DATABASE_URL, else .banca)')
    .option(
      '--checkpoint <file>',
      'check only what is new since this file was written, and write it anew on a pass; if it is missing, check everything',
    )
    .option('--full', 'with --checkpoint, check everything, and that what the checkpoint passed is unchanged')
    .option('--json', 'print JSON')
    .action(async ({ data, checkpoint: file, full, json, title }: Options) => {
      const [
        { auditDatabase },
        { auditFolder },
        { describeReport },
        { readCheckpoint, writeCheckpoint },
        titles,
      ] = await Promise.all([
        import('@banca/audit/audit'),
        import('../audit-folder.ts'),
        import('@banca/audit/report'),
        import('../checkpoint-file.ts'),
        titlesOf({ title }),
      ]);
      const { DATABASE_URL } = process.env;
      const seedKeys = (await import('@banca/audit/seeds')).seedKeysOf(process.env);
      const dataDir = resolve(data ?? '.banca');
      if (file !== undefined) await checkWritable(file);
      const checkpointing = file === undefined ? undefined : { earlier: readCheckpoint(file), isFull: full };
      if (full && checkpointing && !checkpointing.earlier)
        throw new Error(
          `there is no checkpoint ${file} to compare with; leave --full out to write the first`,
        );
      const { checkpoint, ...report } =
        data === undefined && DATABASE_URL
          ? {
              source: 'database' as const,
              ...(await auditDatabase(DATABASE_URL, seedKeys, titles, checkpointing)),
            }
          : await auditFolder(dataDir, process.env, titles, checkpointing);
      const subject =
        report.source === 'database'
          ? 'the database of DATABASE_URL'
          : `${SOURCES[report.source]} ${dataDir}`;
      console.log(json ? JSON.stringify(report, null, 2) : `Audit of ${subject}\n${describeReport(report)}`);
      if (file !== undefined && checkpoint) writeCheckpoint(file, checkpoint);
      process.exitCode = EXIT_CODES[report.outcome];
    });
}
