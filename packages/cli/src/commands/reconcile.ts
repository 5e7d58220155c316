import type { Command } from 'commander';
import { withGatewayOptions } from '../gateway-options.ts';
import { wholeNumberIn } from '../options.ts';
import type { ReconcileOptions } from '../wallet/reconcile.ts';

export function register(program: Command): void {
  withGatewayOptions(program.command('reconcile'))
    .description("compare a casino's statement with the record of the key's operator; exits 1 if they differ")
    .argument(
      '<file>',
      'CSV with the columns "transaction id" and "amount", and if it has them type, currency and player',
    )
    .option(
      '--from <date>',
      "the statement's first day, as 2026-12-31 (default: that of its first transaction)",
    )
    .option('--to <date>', 'its last day (default: that of its last transaction)')
    .option(
      '--scale <number>',
      'what the file writes for one whole unit of money, such as 100000',
      wholeNumberIn(1, 1e9),
      1,
    )
    .action(async (file: string, options: ReconcileOptions) =>
      (await import('../wallet/reconcile.ts')).runReconcile(file, options),
    );
}
