import type { Imported } from 'banca/sdk';
import { importFile, keyOf, type Layout, readSheet, type Row, sharedValue, slugOf } from 'banca/sdk/sheets';
import { type CaseFile, type CaseItem, caseFile, RARITIES } from '../rules/schemas.ts';

type Column = 'caseId' | 'caseName' | 'priceCents' | keyof CaseItem;

const LAYOUT: Layout<Column> = {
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
  name: { headings: ['Item', 'nome do item', 'nome item', 'nome', 'item name', 'name'] },
  rarity: { headings: ['Raridade', 'rarity'] },
  valueCents: {
    headings: [
      'Valor',
      'valor do item',
      'valor em centavos',
      'valor centavos',
      'value',
      'item value',
      'valueCents',
    ],
    isNumber: true,
  },
  imageUrl: { headings: ['Imagem', 'url da imagem', 'image', 'imageUrl'], isOptional: true },
  isRare: { headings: ['Raro', 'é raro', 'rare', 'isRare'] },
  hashRangeStart: {
    headings: ['Início', 'início da faixa', 'de', 'range start', 'from', 'hashRangeStart'],
    isNumber: true,
  },
  hashRangeEnd: {
    headings: ['Fim', 'fim da faixa', 'até', 'range end', 'to', 'hashRangeEnd'],
    isNumber: true,
  },
};

const DEFAULT_IMAGE = '/art/flip/item.svg';

const RARITY_NAMES: Record<CaseItem['rarity'], string[]> = {
  CONSUMER: ['comum', 'common'],
  INDUSTRIAL: [],
  MIL_SPEC: ['militar'],
  RESTRICTED: ['restrito'],
  CLASSIFIED: ['secreto'],
  COVERT: ['oculto'],
  EXTRAORDINARY: ['extraordinário'],
};
const RARITY_OF = new Map(
  RARITIES.flatMap((rarity) => [rarity, ...RARITY_NAMES[rarity]].map((name) => [keyOf(name), rarity])),
);

function itemOf(row: Row<Column>): CaseItem {
  const name = row.text('name');
  return {
    id: row.optional('id') || slugOf(name).slice(0, 64),
    name,
    rarity: row.choice('rarity', RARITY_OF, `one of ${RARITIES.join(', ')}`),
    valueCents: row.cents('valueCents'),
    imageUrl: row.optional('imageUrl') || DEFAULT_IMAGE,
    isRare: row.truth('isRare'),
    hashRangeStart: row.whole('hashRangeStart'),
    hashRangeEnd: row.whole('hashRangeEnd'),
  };
}

function fromCsv(text: string): Imported<CaseFile> {
  const rows = readSheet(text, LAYOUT);
  const file = {
    id: sharedValue(rows, 'caseId', (row) => slugOf(row.text('caseId'))),
    name: sharedValue(rows, 'caseName', (row) => row.text('caseName')),
    priceCents: sharedValue(rows, 'priceCents', (row) => row.cents('priceCents')),
    items: rows.map(itemOf),
  };
  const ofCase: Record<string, Column> = { id: 'caseId', name: 'caseName', priceCents: 'priceCents' };

  /** The item that a refusal of the title is about; for a gap in the rolls, the item next to it. */
  function rowOf(detail: string): Row<Column> | undefined {
    const [, gapStart, gapEnd] = /^rolls (\d+) to (\d+)/.exec(detail) ?? [];
    const { items } = file;
    return (
      rows[items.findLastIndex(({ id }) => detail.startsWith(`item "${id}"`))] ??
      rows[items.findIndex((item) => item.hashRangeStart === Number(gapEnd) + 1)] ??
      rows[items.findIndex((item) => item.hashRangeEnd === Number(gapStart) - 1)]
    );
  }

  function locate(detail: string): string {
    const row = rowOf(detail);
    if (row) return `row ${row.number}: ${detail}`;
    return detail
      .replace(
        /\bitems\.(\d+)\.(\w+)/g,
        (path, index: string, field: Column) => rows[Number(index)]?.place(field) ?? path,
      )
      .replace(/(?<=^|; )(id|name|priceCents)(?=:)/g, (field) => rows[0].place(ofCase[field] ?? 'caseId'));
  }
  return { file, locate };
}

export default function importCase(bytes: Uint8Array): Imported<CaseFile> {
  return importFile(bytes, caseFile, fromCsv);
}
