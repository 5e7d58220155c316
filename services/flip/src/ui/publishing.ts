import { type Publishing, ROUND_TEXT, texts } from 'banca/sdk/ui';
import { ROUTES } from '../rules/routes.ts';
import { FLIP_TEXT } from './text.ts';

const TEXT = texts({
  en: {
    rtp: 'Exact RTP',
    item: 'Item',
    rarity: 'Rarity',
    rare: 'Starts a FLIP',
    yes: 'Yes',
    value: 'Value',
    rolls: 'Rolls',
  },
  'pt-BR': {
    rtp: 'RTP exato',
    item: 'Item',
    rarity: 'Raridade',
    rare: 'Inicia um FLIP',
    yes: 'Sim',
    value: 'Valor',
    rolls: 'Sorteios',
  },
});

export const publishing: Publishing = {
  label: { en: 'A FLIP case', 'pt-BR': 'Uma caixa do FLIP' },
  path: ROUTES.publishCase.gateway.path,
  published: {
    en: 'Published. New bets on this case use it.',
    'pt-BR': 'Publicada. As novas apostas nesta caixa já a usam.',
  },
  describe(reply, locale, { money, count, exactPercent }) {
    const text = TEXT[locale];
    const { file, rtp, mathVersion } = ROUTES.publishCase.gateway.reply.parse(reply);
    return {
      name: file.name,
      facts: [
        [text.rtp, exactPercent(rtp)],
        [FLIP_TEXT[locale].price, money(file.priceCents)],
        [ROUND_TEXT[locale].version, mathVersion],
      ],
      columns: [
        [text.item, 'wide'],
        [text.rarity],
        [text.rare],
        [text.value, 'number'],
        [text.rolls, 'number'],
      ],
      rows: file.items.map((item) => [
        item.name,
        FLIP_TEXT[locale].rarity[item.rarity],
        item.isRare ? text.yes : null,
        money(item.valueCents),
        `${count(item.hashRangeStart)}–${count(item.hashRangeEnd)}`,
      ]),
    };
  },
};
