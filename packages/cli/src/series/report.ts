import { decimalText } from '@banca/contracts/currencies';
import { plannedSeries } from '@banca/sdk/series/planned';
import { seriesRoutes } from '@banca/sdk/series/routes';
import type { SeriesReport } from '@banca/sdk/series/schemas';
import { callGateway, print } from '../gateway-client.ts';
import type { GatewayOptions } from '../gateway-options.ts';
import { figure, inColumns, percent } from './columns.ts';

export interface ReportOptions extends GatewayOptions {
  currency?: string;
  status?: 'open' | 'closed';
}

const HEADINGS = [
  'Series',
  'Price',
  'Tickets',
  'Opened',
  'Planned RTP',
  'Closed',
  'Ending',
  'Sold',
  'Wagers',
  'Wins',
  'RTP',
  'Count',
];

function cellsOf(series: SeriesReport['series'][number], currency: string): string[] {
  const { seriesId, stakeCents, tickets, openedAt, rtp } = series;
  const plan = [seriesId, decimalText(stakeCents, currency), figure(tickets), openedAt, percent(rtp)];
  if (series.status === 'open') return plan;
  const { closedAt, ending, totals } = series;
  const counted = totals && [
    figure(totals.ticketsSold),
    ...[totals.wageredCents, totals.wonCents].map((cents) => decimalText(cents, currency)),
    totals.rtp === null ? '-' : percent(totals.rtp),
    totals.status.replace('_', ' '),
  ];
  return [...plan, closedAt, ending.replace('_', ' '), ...(counted ?? [])];
}

export async function printReport(game: string, options: ReportOptions): Promise<void> {
  const { gateway } = seriesRoutes(encodeURIComponent(game), plannedSeries).seriesReport;
  const query = { currency: options.currency, status: options.status, limit: 100 };
  const report = await callGateway(options, gateway, { query });
  while (report.nextCursor !== null) {
    const page: SeriesReport = await callGateway(options, gateway, {
      query: { ...query, cursor: report.nextCursor },
    });
    report.series.push(...page.series);
    report.nextCursor = page.nextCursor;
  }
  const { currency, series } = report;
  print(options, report, [
    `Amounts in ${currency}.`,
    ...inColumns([HEADINGS, ...series.map((each) => cellsOf(each, currency))]),
  ]);
  if (series.some((each) => each.status === 'closed' && each.totals?.status === 'mismatch'))
    process.exitCode = 1;
}
