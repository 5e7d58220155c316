import { decimalsOf, decimalText } from '@banca/contracts/currencies';
import type { TransactionKind } from '@banca/contracts/wallet-transaction';
import { keyOf, type Layout, quoted, type Row, readSheet } from '@banca/sdk/sheets/index';
import { decode } from '@banca/sdk/sheets/text';
import type { Books } from './books.ts';

export const MAX_STATEMENT_ROWS = 500_000;
export const MAX_STATEMENT_BYTES = 128 * 1024 * 1024;

const LAYOUT = {
  id: {
    headings: [
      'transaction id',
      'transaction uuid',
      'id provider',
      'provider transaction id',
      'external id',
      'external transaction id',
      'id da transação',
      'id transação',
      'transação',
    ],
  },
  amount: {
    headings: [
      'amount',
      'amount cents',
      'amount in cents',
      'value',
      'valor',
      'valor centavos',
      'valor em centavos',
    ],
    isNumber: true,
  },
  kind: { headings: ['type', 'kind', 'transaction type', 'tipo', 'operação'], isOptional: true },
  currency: { headings: ['currency', 'moeda'], isOptional: true },
  playerId: {
    headings: ['player', 'player id', 'user', 'user id', 'account id', 'jogador', 'usuário'],
    isOptional: true,
  },
} satisfies Layout<string>;
type Column = keyof typeof LAYOUT;

const KINDS = new Map(
  Object.entries({
    debit: 'bet debit stake wager aposta debito',
    credit: 'win credit payout premio ganho credito',
    rollback: 'rollback refund cancel estorno cancelamento reembolso',
  }).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind as TransactionKind] as const)),
);

/** One row of a casino's statement. What the file has no column for is undefined. */
export interface StatementLine {
  row: number;
  transactionId: string;
  kind?: TransactionKind;
  currency?: string;
  playerId?: string;
  /** In the line's own currency, or else in this one. */
  amountIn(currency: string): number;
}

/** A last row with nothing but an amount is a total whose label is in another column, or is missing. */
function isTotal(row: Row<Column>, index: number, rows: readonly unknown[]): boolean {
  const labels = [row.optional('id'), row.optional('kind')].filter(Boolean);
  if (labels.length === 0) return index === rows.length - 1;
  return labels.every((label) => /^(sub|grand )?(total|totais|soma|sum)\b/i.test(label));
}

function currencyOf(row: Row<Column>): string | undefined {
  const text = row.optional('currency');
  if (text === '') return undefined;
  const code = text === 'R$' ? 'BRL' : keyOf(text).toUpperCase();
  if (/^[A-Z]{3}$/.test(code)) return code;
  throw row.fault('currency', `${quoted(text)} must be an ISO 4217 code, such as BRL`);
}

function lineOf(row: Row<Column>, scale: number): StatementLine {
  const currency = currencyOf(row);
  return {
    row: row.number,
    transactionId: row.text('id').toLowerCase(),
    kind: row.optional('kind') ? row.choice('kind', KINDS, 'bet, win or rollback') : undefined,
    currency,
    playerId: row.optional('playerId') || undefined,
    amountIn(otherwise) {
      const cents = row.minorUnits('amount', decimalsOf(currency ?? otherwise)) / scale;
      if (Number.isInteger(cents)) return cents;
      throw row.fault(
        'amount',
        `${quoted(row.text('amount'))} is not a whole number of minor units at a scale of ${scale}`,
      );
    },
  };
}

/** `scale` is what the file writes for one whole unit of money: 1, unless it counts as Caleta does, for one. */
export function readStatement(bytes: Buffer, scale = 1): StatementLine[] {
  return readSheet<Column>(decode(bytes), LAYOUT, MAX_STATEMENT_ROWS)
    .filter((...each) => !isTotal(...each))
    .map((row) => lineOf(row, scale));
}

/** The demo casino's own statement. */
export function writeStatement({ entries }: Books): string {
  const cell = (text: string): string => `"${text.replace(/^(?=[=+@-])/, "'").replaceAll('"', '""')}"`;
  const rows = [...entries.values()].map(({ at, id, type, playerId, roundId, amountCents, currency }) =>
    [at, cell(id), type, cell(playerId), cell(roundId), decimalText(amountCents, currency), currency].join(
      ',',
    ),
  );
  return ['time,transaction id,type,player,round,amount,currency', ...rows, ''].join('\n');
}
