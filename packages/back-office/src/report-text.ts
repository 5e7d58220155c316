import { texts } from '@banca/sdk/ui/i18n/locale';

export const REPORT_TEXT = texts({
  en: {
    reconciled: 'Reconciles with the ledger',
    differs: (day: string, amount: string) =>
      `${day} does not reconcile: the ledger differs by ${amount}. Run banca audit.`,
    revenue: 'Gross revenue',
    open: 'In open rounds',
    revenueByDay: (symbol: string) => `Gross revenue by day, in ${symbol}`,
    rtpByDay: 'RTP against its band',
    bandNote:
      'The band is where chance should put the RTP at that volume. Under 1,000 rounds there is no verdict.',
    actual: 'Actual RTP',
    theory: 'Theoretical',
    band: 'Band',
    verdict: 'Verdict',
    totals: 'By title',
    free: 'Free rounds',
    freeNote: 'They are part of the figures above, but no RTP counts them.',
    faceValue: 'Face value',
    purchases: 'Purchases',
    series: 'Series',
    days: 'By day',
    day: 'Day',
    soFar: 'so far',
    none: 'No round was played in this period.',
  },
  'pt-BR': {
    reconciled: 'Confere com o livro-razão',
    differs: (day: string, amount: string) =>
      `${day} não confere: o livro-razão difere em ${amount}. Execute banca audit.`,
    revenue: 'Receita bruta',
    open: 'Em aberto',
    revenueByDay: (symbol: string) => `Receita bruta por dia, em ${symbol}`,
    rtpByDay: 'RTP e sua faixa',
    bandNote:
      'A faixa é onde o acaso deve deixar o RTP com esse volume. Abaixo de 1.000 rodadas não há veredito.',
    actual: 'RTP real',
    theory: 'Teórico',
    band: 'Faixa',
    verdict: 'Veredito',
    totals: 'Por jogo',
    free: 'Rodadas grátis',
    freeNote: 'Fazem parte dos números acima, mas não entram em nenhum RTP.',
    faceValue: 'Valor de face',
    purchases: 'Compras',
    series: 'Séries',
    days: 'Por dia',
    day: 'Dia',
    soFar: 'parcial',
    none: 'Nenhuma rodada foi jogada neste período.',
  },
});
