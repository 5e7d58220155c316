/* Codes in words, for the back office's screens and for the CSV files that they download. */

export const POSTING_LABELS = {
  en: {
    deposit: 'Deposit',
    withdrawal: 'Withdrawal',
    stake: 'Stake',
    purchase: 'Purchase',
    win: 'Win',
    free_win: 'Free round win',
    wallet_debit: "From the operator's wallet",
    wallet_credit: "To the operator's wallet",
  },
  'pt-BR': {
    deposit: 'Depósito',
    withdrawal: 'Saque',
    stake: 'Aposta',
    purchase: 'Compra',
    win: 'Prêmio',
    free_win: 'Prêmio de rodada grátis',
    wallet_debit: 'Da carteira do operador',
    wallet_credit: 'Para a carteira do operador',
  },
};

export const VERDICT_LABELS = {
  en: { within: 'Within', above: 'Above', below: 'Below', too_few_rounds: 'Few rounds' },
  'pt-BR': { within: 'Dentro', above: 'Acima', below: 'Abaixo', too_few_rounds: 'Poucas rodadas' },
};

/** The name that a table has for a code, or the code itself if it is newer than the table. */
export function nameOf(names: Readonly<Record<string, string>>, code: string): string {
  return (Object.hasOwn(names, code) && names[code]) || code;
}

export function cityOf(timeZone: string): string {
  return timeZone.replace(/.*\//, '').replaceAll('_', ' ').replace('Sao ', 'São ');
}

/** The calendar date of an instant, as 2026-12-31. */
export function dateIn(timeZone: string, instant: string | number): string {
  return new Date(instant).toLocaleDateString('sv-SE', { timeZone });
}
