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
  faults: {
    UNKNOWN_RARITY: ({ value }) =>
      `"${value}" deve ser uma destas raridades: ${Object.values(FLIP_TEXT['pt-BR'].rarity).join(', ')}`,
    NO_ODDS: () =>
      'faltam as chances: na coluna "Chance", "Peso" ou "Faixa", ou nas colunas "Início" e "Fim"',
    NOT_A_CHANCE: ({ value }) => `"${value}" deve ser uma chance maior que zero, como 1,5% ou 1 em 200`,
    NOT_A_WEIGHT: ({ value }) => `"${value}" deve ser um número maior que zero`,
    NOT_A_RANGE: ({ value }) => `"${value}" deve ser uma faixa, como 1 - 500`,
    CHANCES_MISS: ({ heading, sum }, { exactPercent }) =>
      `as chances em "${heading}" somam ${exactPercent(Number(sum))}, o que o arredondamento não explica; se são pesos, chame a coluna de "Peso"`,
    CHANCE_DISAGREES: ({ value, other, share }, { exactPercent }) =>
      `"${value}" não bate com "${other}", que dá ${exactPercent(Number(share))}`,
    TOO_RARE: () => 'a chance é menor que 1 em 100.000, a menor que um item pode ter',
    ROLLS_UNOWNED: ({ from, to }) => `os sorteios de ${from} a ${to} não são de nenhum item`,
    ROLL_TAKEN: ({ roll, otherRow }) =>
      `o sorteio ${roll} já é ${otherRow ? `da linha ${otherRow}` : 'de outro item'}`,
    RANGE_EMPTY: ({ roll }) => `a faixa que começa em ${roll} não tem nenhum sorteio`,
    RANGE_TOO_HIGH: ({ roll }) => `a faixa passa do último sorteio, ${roll}`,
    ITEM_TWICE: ({ item, otherRow }) =>
      `o item ${otherRow ? `já está na linha ${otherRow}` : `"${item}" aparece duas vezes`}; dê a cada um seu próprio nome ou ID`,
    NO_SECOND_WHEEL: () =>
      'a caixa tem itens raros, mas nenhum Extraordinário, Oculto ou Secreto para a segunda roleta',
    WORTHLESS_WHEEL: () => 'os itens da segunda roleta não valem nada',
    RTP_OUT_OF_BOUNDS: ({ rtp }, { percent }) =>
      `a caixa devolve ${percent(Number(rtp))}; deve devolver pelo menos 85% e menos de 100%`,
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
