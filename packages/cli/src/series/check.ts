import { ticketVersionOf } from '@banca/sdk/series/offline';
import { planTickets } from '@banca/sdk/series/planned';
import { checkTickets } from '@banca/sdk/series/screen-check';
import { terminalFor } from '../terminal.ts';
import { toolsOf } from '../titles/tools.ts';
import { figure } from './columns.ts';
import { type MathsOptions, onMaths } from './maths.ts';

export function printCheck(
  game: string,
  options: MathsOptions & { size: number; tickets: number; seed: string },
): Promise<void> {
  return onMaths(game, options, async (title, file, variant) => {
    const { referee, series } = await toolsOf(title);
    const terminal = terminalFor(title.study);
    if (series) {
      process.exitCode = await series.check(options, terminal);
      return;
    }
    if (!referee) throw new Error(`${game} has no referee among its tools`);
    const maths = ticketVersionOf(title.rules, file);
    const { table } = planTickets(maths, maths.chances, options.size);
    const report = checkTickets(title.rules, maths, table, referee, {
      ...options,
      onProgress: terminal.onProgress,
    });
    const lines = [
      `${variant}: ${figure(report.tickets)} tickets over ${report.prizes} of the table's ${table.rows.length} rows, and ${figure(report.choices)} choices`,
      ...report.examples.map(({ ticket, row, fault }) => `ticket ${ticket} (row ${row}): ${fault}`),
      report.faultyTickets === 0
        ? 'Every screen pays its ticket, whatever is chosen.'
        : `FAILED: ${figure(report.faultyTickets)} tickets have a fault.`,
    ];
    console.log(options.json ? JSON.stringify(report, null, 2) : lines.join('\n'));
    if (report.faultyTickets > 0) process.exitCode = 1;
  });
}
