import { readFileSync, statSync } from 'node:fs';
import { reconcile } from '@banca/casino/reconcile';
import { MAX_STATEMENT_BYTES, readStatement } from '@banca/casino/statement';
import {
  MAX_TRANSACTIONS_PER_PAGE as PAGE,
  OUTSIDE_WALLET_ROUTES as ROUTES,
} from '@banca/contracts/routes/outside-wallet';
import { uuid } from '@banca/contracts/values';
import type { WalletTransaction } from '@banca/contracts/wallet-transaction';
import { callGateway, print } from '../gateway-client.ts';
import type { GatewayOptions } from '../gateway-options.ts';

export interface ReconcileOptions extends GatewayOptions {
  from?: string;
  to?: string;
  scale: number;
}

async function find(
  options: GatewayOptions,
  ids: readonly string[],
): Promise<{ found: WalletTransaction[]; timeZone: string }> {
  const wanted = [...new Set(ids)].filter((id) => uuid.safeParse(id).success);
  const found: WalletTransaction[] = [];
  for (let start = 0; ; start += PAGE) {
    const body = { transactionIds: wanted.slice(start, start + PAGE) };
    const { transactions, timeZone } = await callGateway(options, ROUTES.findTransactions, { body });
    found.push(...transactions);
    if (start + PAGE >= wanted.length) return { found, timeZone };
  }
}

async function ofDays(options: GatewayOptions, from: string, to: string): Promise<WalletTransaction[]> {
  const all: WalletTransaction[] = [];
  let cursor: string | undefined;
  do {
    const page = await callGateway(options, ROUTES.walletTransactions, {
      query: { from, to, cursor, limit: PAGE },
    });
    all.push(...page.transactions);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return all;
}

export async function runReconcile(file: string, options: ReconcileOptions): Promise<void> {
  if (statSync(file).size > MAX_STATEMENT_BYTES)
    throw new Error(`${file} is above ${MAX_STATEMENT_BYTES / 2 ** 20} MiB; split it by day`);
  const lines = readStatement(readFileSync(file), options.scale);
  const { found, timeZone } = await find(
    options,
    lines.map((line) => line.transactionId),
  );

  // Banca's own times give the days, so no statement's way of writing dates has to be guessed.
  const times = found.map(({ createdAt }) => createdAt).sort();
  const dayOf = (time: string | undefined): string | undefined =>
    time && new Date(time).toLocaleDateString('sv', { timeZone });
  const from = options.from ?? dayOf(times[0]) ?? options.to;
  const to = options.to ?? dayOf(times.at(-1)) ?? options.from;
  if (!from || !to)
    throw new Error(
      `no transaction of ${file} is known to this key's operator; check the key and the ids, or give --from and --to`,
    );
  const period = await ofDays(options, from, to);
  const known = new Set([...period, ...found].map(({ transactionId }) => transactionId));
  const missingBets = [...period, ...found].flatMap(({ kind, referenceId }) =>
    kind === 'rollback' && referenceId && !known.has(referenceId) ? [referenceId] : [],
  );
  const differences = reconcile(lines, period, [...found, ...(await find(options, missingBets)).found]);

  print(
    options,
    { from, to, timeZone, statementRows: lines.length, transactions: period.length, differences },
    [
      `${lines.length} rows against ${period.length} transactions from ${from} to ${to}, in ${timeZone}.`,
      ...differences.map(
        ({ row, problem, transactionId, roundId, detail }) =>
          `${row === null ? '' : `row ${row}: `}${problem.replaceAll('_', ' ')}: ${detail} (transaction ${transactionId}${roundId ? `, round ${roundId}` : ''})`,
      ),
      differences.length === 0 ? 'The books agree.' : `Differences: ${differences.length}.`,
    ],
  );
  if (differences.length > 0) process.exitCode = 1;
}
