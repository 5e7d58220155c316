import { texts } from '../i18n/locale.ts';

export const FREE_TEXT = texts({
  en: {
    left: 'Free rounds',
    won: 'Won',
    later: 'Play later',
    use: 'Play them',
    free: 'Free',
    freeRound: 'Free round',
    goOn: 'Continue',
    ended: {
      active: '',
      used_up: 'No more free rounds',
      expired: 'Free rounds expired',
      cancelled: 'Free rounds cancelled',
    },
    terms: (until: string) =>
      `Your free rounds cost nothing and can be played until ${until}. They have the usual odds, and what they win is paid as money. Anything that you buy during one is paid from your balance.`,
  },
  'pt-BR': {
    left: 'Rodadas grátis',
    won: 'Ganhou',
    later: 'Jogar depois',
    use: 'Jogar agora',
    free: 'Grátis',
    freeRound: 'Rodada grátis',
    goOn: 'Continuar',
    ended: {
      active: '',
      used_up: 'Fim das rodadas grátis',
      expired: 'Rodadas expiradas',
      cancelled: 'Rodadas canceladas',
    },
    terms: (until: string) =>
      `Suas rodadas grátis não custam nada e podem ser jogadas até ${until}. Elas têm as chances de sempre, e os prêmios são pagos em dinheiro. O que você comprar durante uma delas sai do seu saldo.`,
  },
});
