import { keyOf, type Layout, type Row } from 'banca/sdk/sheets';
import { type CaseItem, RARITIES } from '../../rules/schemas.ts';

export type Column =
  'caseId' | 'caseName' | 'priceCents' | keyof CaseItem | 'range' | 'chance' | 'oneIn' | 'weight';
export type CaseRow = Row<Column>;

export const LAYOUT: Layout<Column> = {
  caseId: { headings: ['ID da caixa', 'id caixa', 'código da caixa', 'case id'], isShared: true },
  caseName: { headings: ['Nome da caixa', 'nome caixa', 'caixa', 'case name', 'case'], isShared: true },
  priceCents: {
    headings: [
      'Preço',
      'preço da caixa',
      'preço em centavos',
      'preço centavos',
      'price',
      'case price',
      'priceCents',
    ],
    isNumber: true,
    isShared: true,
  },
  id: { headings: ['ID do item', 'id item', 'código do item', 'item id', 'id'], isOptional: true },
  name: { headings: ['Item', 'nome do item', 'nome item', 'nome', 'item name', 'name', 'skin'] },
  rarity: { headings: ['Raridade', 'rarity', 'grade'] },
  valueCents: {
    headings: [
      'Valor',
      'valor do item',
      'preço do item',
      'valor em centavos',
      'valor centavos',
      'value',
      'item value',
      'item price',
      'valueCents',
    ],
    isNumber: true,
  },
  imageUrl: { headings: ['Imagem', 'url da imagem', 'image', 'imageUrl'], isOptional: true },
  isRare: {
    headings: ['Raro', 'é raro', 'rara', 'rare', 'isRare', 'flip', 'inicia um flip', 'starts a flip'],
    isOptional: true,
  },
  hashRangeStart: {
    headings: [
      'Início',
      'início da faixa',
      'de',
      'mín',
      'range start',
      'range from',
      'start',
      'from',
      'hashRangeStart',
    ],
    isOptional: true,
    isNumber: true,
  },
  hashRangeEnd: {
    headings: ['Fim', 'fim da faixa', 'até', 'máx', 'range end', 'range to', 'end', 'to', 'hashRangeEnd'],
    isOptional: true,
    isNumber: true,
  },
  range: {
    headings: ['Faixa', 'intervalo', 'sorteios', 'range', 'roll range', 'rolls', 'roll', 'ticket range'],
    isOptional: true,
  },
  chance: {
    headings: [
      'Chance',
      'chances',
      'chance de drop',
      'probabilidade',
      'porcentagem',
      'percentual',
      'probability',
      'odds',
      'drop chance',
      'drop rate',
      'percent',
      'percentage',
    ],
    isOptional: true,
  },
  oneIn: {
    headings: [
      '1 em',
      '1 em N',
      '1 em X',
      'chance 1 em',
      'chance 1 em N',
      '1 in',
      '1 in N',
      '1 in X',
      'one in',
      'odds 1 in',
      'odds 1 in N',
      'odds 1 in X',
      'chance 1 in',
      'chance 1 in N',
    ],
    isOptional: true,
  },
  weight: { headings: ['Peso', 'pesos', 'weight', 'weights'], isOptional: true },
};

/** As case sites name them: by the grades of weapons, of stickers and agents, and by their colours. */
const RARITY_NAMES: Record<CaseItem['rarity'], string[]> = {
  CONSUMER: ['comum', 'common', 'consumidor', 'base', 'básico', 'white', 'grey', 'gray', 'branco', 'cinza'],
  INDUSTRIAL: ['incomum', 'uncommon', 'light blue', 'azul claro'],
  MIL_SPEC: ['militar', 'high', 'alto', 'distinguished', 'distinto', 'rare', 'raro', 'rara', 'blue', 'azul'],
  RESTRICTED: [
    'restrito',
    'restrita',
    'remarkable',
    'notável',
    'exceptional',
    'excepcional',
    'purple',
    'roxo',
  ],
  CLASSIFIED: [
    'secreto',
    'secreta',
    'confidencial',
    'classificado',
    'exotic',
    'exótico',
    'superior',
    'pink',
    'rosa',
  ],
  COVERT: ['oculto', 'oculta', 'encoberto', 'master', 'mestre', 'red', 'vermelho'],
  EXTRAORDINARY: [
    ...[
      'extraordinário',
      'extraordinária',
      'contraband',
      'contrabando',
      'exceedingly rare',
      'extremamente raro',
    ],
    ...['rare special', 'rare special item', 'special', 'special item', 'item especial raro', 'especial'],
    ...['knife', 'knives', 'gloves', 'faca', 'luvas', 'gold', 'dourado', 'ouro'],
  ],
};

const RARITY_OF = new Map(
  RARITIES.flatMap((rarity) =>
    [rarity, ...RARITY_NAMES[rarity]]
      .flatMap((name) => [
        name,
        `${name} grade`,
        `nível ${name}`,
        `nível de ${name}`,
        `grau ${name}`,
        `${name} nível`,
      ])
      .map((name) => [keyOf(name), rarity]),
  ),
);

export function rarityOf(row: CaseRow): CaseItem['rarity'] {
  return row.choice('rarity', RARITY_OF, `one of ${RARITIES.join(', ')}`, 'UNKNOWN_RARITY');
}
