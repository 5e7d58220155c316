import { HELD_AFTER_RESTORE } from '@banca/contracts/wallet-transaction';
import { describe, expect, test } from 'vitest';
import { reconcile } from './reconcile.ts';
import { readStatement } from './statement.ts';

const amounts = (text, scale) => readStatement(Buffer.from(text), scale).map((line) => line.amountIn('BRL'));

describe('a statement', () => {
  // biome-ignore format: a table
  test.each([
    ['plain', 'transaction id,amount\na,1234.5\nb,0.07', [123_450, 7]],
    ['Brazilian, under a title', 'Extrato de março\n\nID da transação;Tipo;Valor (R$)\na;Aposta;-R$ 1.234,50\n\nb;Prêmio;R$ 0,07\nTotal;;-1.234,43', [123_450, 7]],
    ['in the accounting format', 'Transaction_UUID\tAmount (USD)\na\t($1,234.50)\nb\t$ -', [123_450, 0]],
    ['in centavos', 'external id,amount cents\na,123450\nb,-7', [123_450, 7]],
    ['in other currencies', 'transaction id,amount,currency\na,1.500,kwd\nb,"1,500",JPY\nc,2.25,USD', [1500, 1500, 225]],
    ['with spare decimals', 'transaction id,amount\na,1234.50000', [123_450]],
  ])('is read %s', (_, text, expected) => {
    expect(amounts(text)).toEqual(expected);
  });

  test('may count as the wallet does', () => {
    expect(amounts('transaction id,amount\na,150000', 100_000)).toEqual([150]);
    expect(() => amounts('transaction id,amount\na,150001', 100_000)).toThrow('row 2, column "amount"');
  });

  test.each([
    ['transaction id,amount\na,1.500', 'may have a thousands mark or decimals'],
    ['transaction id,amount\na,1.2345', 'at most 2 decimals'],
    ['transaction id,amount\na,1.5E+3', 'must be an amount'],
    ['transaction id,amount\na,N/A', 'must be an amount'],
    ['transaction id,amount\na,', 'is empty'],
    ['transaction id,amount\na,1\n,2\nb,3', 'row 3, column "transaction id": is empty'],
    ['transaction id,type,amount\na,bonus,1', 'must be bet, win or rollback'],
    ['transaction id,amount,currency\na,1,coins', 'must be an ISO 4217 code'],
    ['id,amount\na,1', 'needs the columns'],
  ])('%j is refused', (text, cause) => {
    expect(() => amounts(text)).toThrow(cause);
  });
});

describe('a comparison', () => {
  const ours = (transactionId, kind, status, amountCents = 100) => ({
    transactionId,
    kind,
    status,
    amountCents,
    referenceId: kind === 'debit' ? null : 'bet',
    roundId: 'round',
    playerId: '007',
    currency: 'BRL',
  });
  const bet = (status) => ours('bet', 'debit', status);
  const win = (status) => ours('win', 'credit', status);
  const held = { ...win('refused'), detail: HELD_AFTER_RESTORE };
  const undo = (status) => ours('undo', 'rollback', status);
  // biome-ignore format: a table
  test.each([
    ['equal books', [bet('confirmed'), win('confirmed')], ['bet,bet,1', 'WIN,win,1,brl,7'], []],
    ['a close that is listed, or not', [bet('confirmed'), ours('a', 'close', 'confirmed', 0), ours('b', 'close', 'confirmed', 0)], ['bet,bet,1', 'a,win,0'], []],
    ['a lost bet that never arrived', [bet('unknown'), undo('confirmed'), ours('x', 'debit', 'refused')], ['undo,rollback,0'], []],
    ['a lost bet that was rolled back', [bet('unknown'), undo('confirmed')], ['bet,bet,1', 'undo,rollback,1'], []],
    ['a rollback under its bet’s id', [bet('unknown'), undo('confirmed')], ['bet,bet,1', 'bet,refund,1'], []],
    ['a win that was paid by hand', [bet('confirmed'), win('paid_by_hand')], ['bet,bet,1'], []],
    ['a lost bet that still stands', [bet('unknown'), undo('confirmed')], ['bet,bet,1'], ['not_rolled_back']],
    ['a rollback that gave nothing back', [bet('unknown'), undo('confirmed')], ['bet,bet,1', 'undo,rollback,0'], ['differs']],
    ['a rollback of a bet that was never taken', [bet('unknown'), undo('confirmed')], ['undo,rollback,1'], ['differs']],
    ['a refused bet that was taken', [bet('refused')], ['bet,bet,1'], ['not_rolled_back']],
    ['a win that is missing', [bet('confirmed'), win('confirmed')], ['bet,bet,1'], ['not_in_statement']],
    ['a win that is owed', [bet('confirmed'), win('refused')], ['bet,bet,1'], ['owed']],
    ['a win held after a restore, and another that was paid', [bet('confirmed'), held], ['bet,bet,1', 'first,win,3'], ['not_at_banca', 'after_restore']],
    ['a win held after a restore that was paid', [bet('confirmed'), held], ['bet,bet,1', 'win,win,1'], ['not_confirmed']],
    ['a win that was paid by hand too', [win('paid_by_hand')], ['win,win,1'], ['not_confirmed']],
    ['a win that was paid twice', [win('confirmed')], ['win,win,1', 'win,win,1'], ['repeated']],
    ['another type, currency and player', [bet('confirmed'), win('confirmed'), undo('confirmed')], ['bet,win,1', 'win,win,1,USD', 'undo,rollback,1,BRL,8'], ['differs', 'differs', 'differs']],
    ['a stranger', [], ['other,bet,1'], ['not_at_banca']],
  ])('of %s', (_, transactions, rows, expected) => {
    const lines = readStatement(Buffer.from(['transaction id,type,amount,currency,player', ...rows].join('\n')));
    expect(reconcile(lines, transactions).map(({ problem }) => problem)).toEqual(expected);
  });
});
