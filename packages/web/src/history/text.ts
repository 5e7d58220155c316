import { texts } from '@banca/sdk/ui/i18n/locale';

export const HISTORY_TEXT = texts({
  en: {
    heading: 'History',
    lede: 'Every round, as the server recorded it. Watch one again, or verify it.',
    allGames: 'All games',
    empty: 'No rounds yet.',
    more: 'Older rounds',
    wagered: 'Wagered',
    paid: 'Paid',
    open: 'Still open',
    resume: 'Resume',
    refused: 'Refused; nothing was charged',
    voided: 'Voided; all that it cost was refunded',
    missing: (titles: string) => `Rounds of ${titles} cannot be shown right now. Try again in a moment.`,
  },
  'pt-BR': {
    heading: 'Histórico',
    lede: 'Cada rodada, como o servidor a registrou. Reveja ou verifique qualquer uma.',
    allGames: 'Todos os jogos',
    empty: 'Nenhuma rodada ainda.',
    more: 'Rodadas anteriores',
    wagered: 'Apostado',
    paid: 'Pago',
    open: 'Em aberto',
    resume: 'Retomar',
    refused: 'Recusada; nada foi cobrado',
    voided: 'Anulada; tudo o que custou foi devolvido',
    missing: (titles: string) =>
      `As rodadas de ${titles} não podem ser mostradas agora. Tente de novo em instantes.`,
  },
});
