import { amountText, decimalText } from '@banca/contracts/currencies';
import type { DailyReport, TitleFigures } from '@banca/contracts/report';
import { type Command, Option } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';

interface Options extends GatewayOptions {
  from?: string;
  to?: string;
  currency?: string;
  csv?: true;
  locale: 'en' | 'pt-BR';
}

const HEADINGS = ['Day', 'Title', 'Rounds', 'Wagers', 'Wins', 'Revenue', 'Open', 'RTP', 'Band', 'Verdict'];

function cellsOf(day: string, title: TitleFigures, currency: string): string[] {
  const { rounds, wageredCents, winCents, grossRevenueCents, openCents, actualRtp, rtpBand } = title;
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  return [
    day,
    title.game,
    String(rounds),
    ...[wageredCents, winCents, grossRevenueCents, openCents].map((cents) => decimalText(cents, currency)),
    actualRtp === null ? '-' : percent(actualRtp),
    rtpBand ? `${percent(rtpBand.low)} to ${percent(rtpBand.high)}` : '-',
    title.verdict?.replaceAll('_', ' ') ?? '-',
  ];
}

function describe({ days, totals, timeZone, currency }: DailyReport): string[] {
  const rows = [
    HEADINGS,
    ...days.flatMap((day) => day.titles.map((title) => cellsOf(day.date, title, currency))),
    ...(days.length > 1 ? totals.map((title) => cellsOf('Total', title, currency)) : []),
  ];
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const faults = days
    .filter((day) => day.ledger.differenceCents !== 0)
    .map(
      (day) =>
        `${day.date} does NOT reconcile: the ledger differs by ${amountText(day.ledger.differenceCents, currency)}.`,
    );
  return [
    `Amounts in ${currency === 'BRL' ? 'reais' : currency}; days in ${timeZone}.`,
    ...rows.map((row) =>
      row.map((cell, at) => cell[at < 2 ? 'padEnd' : 'padStart'](widths[at] ?? 0)).join('  '),
    ),
    ...totals.flatMap(({ game, free }) =>
      free
        ? `Of ${game}'s rounds, ${free.rounds} were free and won ${amountText(free.winCents, currency)}; no RTP counts them.`
        : [],
    ),
    ...(faults.length > 0 ? faults : ['Every day reconciles with the ledger.']),
  ];
}

export function register(program: Command): void {
  withGatewayOptions(program.command('report'))
    .description('print the daily report of each title; exits 1 if a day does not reconcile with the ledger')
    .option('--from <date>', 'the first day, as 2026-12-31 (default: the last)')
    .option('--to <date>', 'the last day (default: today)')
    .option('--currency <code>', "one of the operator's currencies (default: its first)")
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addOption(new Option('--locale <locale>', "the CSV's separators").choices(['en', 'pt-BR']).default('en'))
    .action(async (options: Options) => {
      const [{ OPERATOR_ROUTES }, { callGateway, print }] = await Promise.all([
        import('@banca/contracts/routes/operator'),
        import('../gateway-client.ts'),
      ]);
      const report = await callGateway(options, OPERATOR_ROUTES.dailyReport, {
        query: { from: options.from, to: options.to, currency: options.currency },
      });
      const query = { from: report.from, to: report.to, currency: options.currency, locale: options.locale };
      if (options.csv)
        process.stdout.write(await callGateway(options, OPERATOR_ROUTES.dailyReportCsv, { query }));
      else print(options, report, describe(report));
      if (!report.reconciled) process.exitCode = 1;
    });
}
