import { type Publishing, ROUND_TEXT, texts } from 'banca/sdk/ui';
import { ROUTES } from '../rules/routes.ts';
import { BESOURO_TEXT } from './text.ts';

const TEXT = texts({
  en: {
    rtpAll: 'Exact RTP, with every Z-Ball',
    rtpNone: 'Exact RTP, with none',
    stakes: 'Stakes',
    multiple: 'Cards pay',
    tickets: 'Tickets',
  },
  'pt-BR': {
    rtpAll: 'RTP exato, com toda Bola Z',
    rtpNone: 'RTP exato, sem nenhuma',
    stakes: 'Apostas',
    multiple: 'As cartelas pagam',
    tickets: 'Bilhetes',
  },
});

export const publishing: Publishing = {
  label: { en: 'A Besouro Turbo prize table', 'pt-BR': 'Uma tabela do Besouro Turbo' },
  path: ROUTES.publishTable.gateway.path,
  perStake: true,
  published: {
    en: 'Published. Each stake opens its next series from it, once the present one sells out.',
    'pt-BR': 'Publicada. Cada aposta abre a próxima série com ela, quando a atual se esgotar.',
  },
  faults: {
    NOT_A_PATTERN: ({ value }) => `"${value}" deve ser o nome de um padrão, ou ficar em branco`,
    UNKNOWN_PATTERN: ({ value, patterns }) => `não existe o padrão ${value}; os padrões são ${patterns}`,
    NO_SCREEN: () => 'nenhuma combinação de cartelas mostra este prêmio',
    PRIZE_TWICE: ({ otherRow }) => `este prêmio já está ${otherRow ? `na linha ${otherRow}` : 'na tabela'}`,
    TOO_MANY_TICKETS: ({ tickets, most }, { count }) =>
      `a tabela tem ${count(Number(tickets))} bilhetes; o máximo é ${count(Number(most))}`,
    RTP_TOO_HIGH: ({ rtp }, { percent }) =>
      `o RTP é de ${percent(Number(rtp))} com toda Bola Z; deve ficar abaixo de 100%`,
    RTP_TOO_LOW: ({ rtp, least }, { percent }) =>
      `o RTP é de ${percent(Number(rtp))} sem Bola Z; deve ser de pelo menos ${percent(Number(least))}`,
  },
  payLabel: (label, locale) =>
    locale === 'en'
      ? label
      : label
          .replace('no win', 'sem prêmio')
          .replace('on the cards', 'nas cartelas')
          .replace('with a Z-Ball for', 'com Bola Z para'),
  describe(reply, locale, { money, count, exactPercent }) {
    const text = TEXT[locale];
    const table = ROUTES.publishTable.gateway.reply.parse(reply);
    return {
      name: table.file.name,
      facts: [
        [text.rtpAll, exactPercent(table.rtp)],
        [text.rtpNone, exactPercent(table.rtpWithoutZBall)],
        [text.tickets, count(table.tickets)],
        [text.stakes, table.stakesCents.map(money).join(' · ')],
        [ROUND_TEXT[locale].version, table.tableVersion],
      ],
      columns: [[text.multiple], [BESOURO_TEXT[locale].zBall], [text.tickets, 'number']],
      rows: table.file.rows.map((row) => [
        `${count(row.cardsMultiple)}×`,
        row.zBallPattern,
        count(row.tickets),
      ]),
    };
  },
};
