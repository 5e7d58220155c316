import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

interface Options extends TitleOptions {
  data?: string;
  backupTime?: string;
  json?: true;
}

function pastInstant(text: string): string {
  if (!/^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/.test(text) || !(Date.parse(text) <= Date.now()))
    throw new InvalidArgumentError('It must be a past time with its zone, as 2026-03-10T23:55:00Z.');
  return new Date(text).toISOString();
}

async function run({ data, backupTime, json, title }: Options): Promise<void> {
  const [{ liveDeployment, openFolder }, { recover }, titles] = await Promise.all([
    import('@banca/local/deployment'),
    import('@banca/local/recover'),
    titlesOf({ title }),
  ]);
  const { env } = process;
  const deployment =
    data === undefined && env.DATABASE_URL
      ? liveDeployment(env)
      : await openFolder(resolve(data ?? '.banca'), env, titles);
  const report = await recover(deployment, titles, backupTime).finally(() => deployment.close());
  const lines = [
    `Sessions ended: ${report.sessionsEnded}`,
    `Players given two new seeds: ${report.playersReseeded}`,
    `Open rounds finished: ${report.roundsFinished}`,
    `Series closed as interrupted: ${report.seriesInterrupted}`,
    ...(report.lostBets === null ? [] : [`Bets lost with the restore: ${report.lostBets}`]),
    '',
    `Before you let players in, send again every exclusion, limit, switch, deposit and withdrawal since ${report.resendFrom}.`,
    ...(backupTime
      ? []
      : [
          "That is when this database was last in use. If it has been used since the restore, go by the backup's own time.",
        ]),
    'Then run `banca audit`.',
  ];
  console.log(json ? JSON.stringify(report, null, 2) : lines.join('\n'));
}

export function register(program: Command): void {
  withTitleOption(program.command('recover'))
    .description(
      'after a restore from backup: finish open rounds, retire all seeds, end sessions, close live series',
    )
    .option('--data <dir>', 'a folder of `banca start`, not running (default: DATABASE_URL, else .banca)')
    .option(
      '--backup-time <time>',
      'the moment that was restored (default: when the database was last in use)',
      pastInstant,
    )
    .option('--json', 'print JSON')
    .action(run);
}
