import type { Command } from 'commander';
import { wholeNumberIn } from '../options.ts';

export function register(program: Command): void {
  program
    .command('check-screens')
    .description(
      "check Besouro Turbo's screens with a pattern checker written apart from their builder; exits 1 on any fault",
    )
    .option('--tickets <n>', 'how many tickets to play', wholeNumberIn(1, 1_000_000_000), 100_000)
    .option('--seed <text>', 'the same seed gives the same tickets', 'banca')
    .option('--json', 'print JSON')
    .action(async ({ tickets, seed, json }: { tickets: number; seed: string; json?: true }) => {
      const [{ checkScreens }, { progressBar }] = await Promise.all([
        import('@banca/besouro-turbo/rules/screen-check'),
        import('@banca/lab/simulate/progress'),
      ]);
      const report = checkScreens(tickets, seed, progressBar());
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
      process.exitCode = report.faultyTickets === 0 ? 0 : 1;
    });
}
