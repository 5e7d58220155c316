import { decimalText } from '@banca/contracts/currencies';
import { CURRENCY } from '@banca/contracts/values';
import { HELD_AFTER_RESTORE, type WalletTransaction } from '@banca/contracts/wallet-transaction';
import { keyOf } from '@banca/sdk/sheets/text';
import type { StatementLine } from './statement.ts';

export interface Difference {
  problem:
    | 'not_at_banca'
    | 'not_in_statement'
    | 'repeated'
    | 'differs'
    | 'not_rolled_back'
    | 'not_confirmed'
    | 'owed'
    | 'after_restore';
  transactionId: string;
  roundId: string | null;
  /** In the statement. */
  row: number | null;
  detail: string;
}

const WORDS = { debit: 'bet', credit: 'win', rollback: 'rollback', close: 'close' } as const;

function money(cents: number, currency: string): string {
  return `${decimalText(cents, currency)} ${currency}`;
}

function describe({ kind, amountCents, currency, playerId }: WalletTransaction): string {
  return `${WORDS[kind]} of ${money(amountCents, currency)} for ${playerId}`;
}

function mismatch(ours: WalletTransaction, line: StatementLine, amountCents: number): string | undefined {
  const cents = line.amountIn(ours.currency);
  // A lost round is closed with a win of nothing.
  if (line.kind && line.kind !== (ours.kind === 'close' ? 'credit' : ours.kind))
    return `a ${WORDS[line.kind]}`;
  if (line.currency && line.currency !== ours.currency) return line.currency;
  // A spreadsheet changes an id's letter case, spaces and leading zeros.
  const loosely = (id: string): string => keyOf(id).replace(/^0+/, '');
  if (line.playerId && loosely(line.playerId) !== loosely(ours.playerId))
    return `the player ${line.playerId}`;
  return cents === amountCents ? undefined : money(cents, ours.currency);
}

/**
 * Every difference between a casino's statement and Banca's transactions. `period` are those that the statement
 * should have; `others` are from outside the period, and only explain lines.
 */
export function reconcile(
  lines: readonly StatementLine[],
  period: readonly WalletTransaction[],
  others: readonly WalletTransaction[] = [],
): Difference[] {
  const ours = new Map([...others, ...period].map((each) => [each.transactionId, each]));
  const rollbacks = new Map(
    [...ours.values()].flatMap((each) =>
      each.kind === 'rollback' ? [[each.referenceId, each] as const] : [],
    ),
  );
  const differences: Difference[] = [];
  const found = new Map<string, StatementLine>();
  const add = (
    problem: Difference['problem'],
    transactionId: string,
    line: StatementLine | undefined,
    detail: string,
  ): void =>
    void differences.push({
      problem,
      transactionId,
      roundId: ours.get(transactionId)?.roundId ?? null,
      row: line?.row ?? null,
      detail,
    });

  for (const line of lines) {
    // Some statements give a rollback the id of the bet that it undoes.
    const id =
      (line.kind === 'rollback' && rollbacks.get(line.transactionId)?.transactionId) || line.transactionId;
    const earlier = found.get(id);
    const currency = line.currency ?? ours.get(id)?.currency ?? period[0]?.currency ?? CURRENCY;
    const amount = money(line.amountIn(currency), currency);
    if (earlier) add('repeated', id, line, `${amount} is in row ${earlier.row} too`);
    else if (!ours.has(id)) add('not_at_banca', id, line, `Banca has no such transaction, of ${amount}`);
    if (!earlier) found.set(id, line);
  }

  const inPeriod = new Set(period.map(({ transactionId }) => transactionId));
  for (const each of ours.values()) {
    const { transactionId: id, kind, status, referenceId } = each;
    const line = found.get(id);
    const undone = kind === 'rollback' ? ours.get(referenceId ?? '') : undefined;
    // The rollback of a bet that never reached the casino gives nothing back.
    const isEmpty = undone !== undefined && undone.status !== 'confirmed' && !found.has(undone.transactionId);
    const amountCents = isEmpty ? 0 : (undone ?? each).amountCents;
    const other = line && mismatch(each, line, amountCents);
    const rollback = rollbacks.get(id);

    if (other)
      add(
        'differs',
        id,
        line,
        `Banca has a ${describe({ ...each, amountCents })}, and the statement has ${other}`,
      );
    else if (amountCents === 0) continue;
    else if (kind === 'debit' && status !== 'confirmed') {
      const isUndone = rollback && (found.has(rollback.transactionId) || rollback.status === 'paid_by_hand');
      if (line && !isUndone)
        add('not_rolled_back', id, line, `the casino took a ${describe(each)} that is ${status} at Banca`);
    } else if (line) {
      if (status !== 'confirmed')
        add(
          'not_confirmed',
          id,
          line,
          `the casino paid a ${describe(each)} that is ${status.replaceAll('_', ' ')} at Banca`,
        );
    } else if (inPeriod.has(id) && each.detail === HELD_AFTER_RESTORE)
      add(
        'after_restore',
        id,
        undefined,
        `a ${describe(each)} is held: do not retry it if it was paid by hand, or the casino has ended the round under another id`,
      );
    else if (!inPeriod.has(id) || status === 'paid_by_hand' || (undone && undone.status !== 'confirmed'))
      continue;
    else if (status === 'confirmed')
      add('not_in_statement', id, undefined, `the casino confirmed a ${describe(each)}`);
    else add('owed', id, undefined, `a ${describe(each)} is ${status} at Banca`);
  }
  return differences.sort((a, b) => (a.row ?? Number.MAX_SAFE_INTEGER) - (b.row ?? Number.MAX_SAFE_INTEGER));
}
