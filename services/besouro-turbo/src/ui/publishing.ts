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
