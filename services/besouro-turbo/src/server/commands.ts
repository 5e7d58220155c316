import { type Series, series as seriesSchema } from '../rules/schemas.ts';
import {
  fetchSeries as fetchAnySeries,
  JSON_OPTION,
  type Terminal,
  type TitleCommand,
  wholeNumberIn,
} from 'banca/sdk/tools';
import { type ReadPage, type Verdict, verdictOf } from 'banca/sdk';
import { checkScreens } from '../rules/screen-check.ts';
import { verifyPayouts, verifySeries } from '../rules/verify-series.ts';

export function fetchSeries(
  address: string,
  terminal: Terminal,
): Promise<{ series: Series; readPage: ReadPage }> {
  return fetchAnySeries(address, terminal, seriesSchema);
}

export async function verifySeriesAt(address: string, terminal: Terminal): Promise<Verdict> {
  const { series, readPage } = await fetchSeries(address, terminal);
  const { seriesId, logHash } = series;
  return verdictOf([await verifySeries(series, readPage), verifyPayouts(series)], { seriesId, logHash });
}

export const checkScreensCommand: TitleCommand<{ tickets: number; seed: string; json?: true }> = {
  name: 'check-screens',
  description:
    "check Besouro Turbo's screens with a pattern checker written apart from their builder; exits 1 on any fault",
  options: [
    {
      flags: '--tickets <n>',
      description: 'how many tickets to play',
      parse: wholeNumberIn(1, 1_000_000_000),
      fallback: 100_000,
    },
    { flags: '--seed <text>', description: 'the same seed gives the same tickets', fallback: 'banca' },
    JSON_OPTION,
  ],
  async run({ tickets, seed, json }, terminal) {
    const report = checkScreens(tickets, seed, terminal.onProgress);
    const count = (value: number): string => value.toLocaleString('en-US');
    const lines = [
      `${count(tickets)} tickets over ${report.prizes} prizes, and ${count(report.selections)} selectable numbers`,
      ...report.examples.map(
        ({ ticket, prize, faults }) => `ticket ${ticket} (${prize}): ${faults.join('; ')}`,
      ),
      report.faultyTickets === 0
        ? 'No over-win, no under-win and no other fault.'
        : `FAILED: ${count(report.faultyTickets)} tickets have a fault.`,
    ];
    console.log(json ? JSON.stringify(report, null, 2) : lines.join('\n'));
    return report.faultyTickets === 0 ? 0 : 1;
  },
};
