import { texts } from '@banca/sdk/ui/i18n/locale';

export const CONTROLS_TEXT = texts({
  en: {
    limits: 'Limits',
    rule: (symbol: string) =>
      `In ${symbol}. A tighter limit applies at once, and a looser one after 24 hours.`,
    names: {
      stakeCents: 'Most for one debit',
      dayStakeCents: 'Stakes a day',
      weekStakeCents: 'Stakes a week',
      monthStakeCents: 'Stakes a month',
      dayLossCents: 'Loss a day',
      weekLossCents: 'Loss a week',
      monthLossCents: 'Loss a month',
      excludedUntil: 'Self-exclusion',
    },
    none: 'None',
    save: 'Save limits',
    saved: 'Saved. The fields show the limits now in force.',
    badAmount: (name: string, example: string) =>
      `${name}: write an amount such as ${example}, with no thousands mark. Nothing was saved.`,
    access: 'Access',
    play: 'Play',
    excluded: (time: string) => `Self-excluded until ${time}.`,
    excludeFor: 'Self-exclusion for',
    days: (count: number) => (count === 1 ? '1 day' : `${count} days`),
    permanent: 'Permanent',
    excludedForEver: 'Self-excluded permanently.',
    permanentEffect:
      'The player cannot bet again, with no end date. Shortening or ending an exclusion takes 24 hours.',
    exclude: 'Exclude',
    excludeEffect: (days: string) =>
      `The player cannot bet for ${days} from now. Shortening or ending an exclusion takes 24 hours.`,
    end: 'End exclusion',
    endEffect: 'The exclusion ends 24 hours from now, unless it runs out sooner.',
    waiting: 'Waiting to apply',
    limit: 'Limit',
    becomes: 'Becomes',
    keep: 'Cancel change',
  },
  'pt-BR': {
    limits: 'Limites',
    rule: (symbol: string) =>
      `Em ${symbol}. Um limite mais rígido vale na hora; um mais brando, após 24 horas.`,
    names: {
      stakeCents: 'Máximo por débito',
      dayStakeCents: 'Apostas por dia',
      weekStakeCents: 'Apostas por semana',
      monthStakeCents: 'Apostas por mês',
      dayLossCents: 'Perda por dia',
      weekLossCents: 'Perda por semana',
      monthLossCents: 'Perda por mês',
      excludedUntil: 'Autoexclusão',
    },
    none: 'Não há',
    save: 'Salvar limites',
    saved: 'Salvo. Os campos mostram os limites em vigor.',
    badAmount: (name: string, example: string) =>
      `${name}: escreva um valor como ${example}, sem separador de milhar. Nada foi salvo.`,
    access: 'Acesso',
    play: 'Apostas',
    excluded: (time: string) => `Autoexcluído até ${time}.`,
    excludeFor: 'Autoexclusão por',
    days: (count: number) => (count === 1 ? '1 dia' : `${count} dias`),
    permanent: 'Permanente',
    excludedForEver: 'Autoexcluído permanentemente.',
    permanentEffect:
      'O jogador não poderá mais apostar, sem data para terminar. Encurtar ou encerrar leva 24 horas.',
    exclude: 'Autoexcluir',
    excludeEffect: (days: string) =>
      `O jogador não poderá apostar por ${days} a partir de agora. Encurtar ou encerrar leva 24 horas.`,
    end: 'Encerrar autoexclusão',
    endEffect: 'A autoexclusão termina daqui a 24 horas, se não vencer antes.',
    waiting: 'Aguardando o prazo',
    limit: 'Limite',
    becomes: 'Passa a',
    keep: 'Desistir',
  },
});
