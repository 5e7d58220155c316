import { type Imported, z } from 'banca/sdk';
import {
  badOdds,
  importFile,
  quoted,
  readSheet,
  type SheetSource,
  sharedValue,
  slugOf,
} from 'banca/sdk/sheets';
import { type CaseFile, caseFile, caseItem } from '../rules/schemas.ts';
import { type CaseRow, type Column, LAYOUT, rarityOf } from './sheet/layout.ts';
import { hasOdds, readOdds } from './sheet/odds.ts';

const DEFAULT_IMAGE = '/art/flip/item.svg';
const OF_CASE: Record<string, Column> = { id: 'caseId', name: 'caseName', priceCents: 'priceCents' };

function idOf(row: CaseRow): string {
  // A name in another alphabet has no slug.
  return row.optional('id') || slugOf(row.text('name')).slice(0, 64) || row.text('name');
}

function checkDistinct(rows: readonly CaseRow[]): void {
  for (const row of rows) {
    const first = rows.find((other) => idOf(other) === idOf(row));
    if (first && first !== row)
      throw badOdds(
        `item ${quoted(idOf(row))} appears twice, first in row ${first.number}; give each its own name or id`,
        {
          fault: 'ITEM_TWICE',
          row: row.number,
          otherRow: first.number,
        },
      );
  }
}

function fromSheet(source: SheetSource, needsOdds: boolean): Imported {
  const rows = readSheet(source, LAYOUT);
  const box = {
    id: sharedValue(rows, 'caseId', (row) => slugOf(row.text('caseId'))),
    name: sharedValue(rows, 'caseName', (row) => row.text('caseName')),
    priceCents: sharedValue(rows, 'priceCents', (row) => row.cents('priceCents')),
  };
  const items = rows.map((row) => ({
    id: idOf(row),
    name: row.text('name'),
    rarity: rarityOf(row),
    valueCents: row.cents('valueCents'),
    imageUrl: row.optional('imageUrl') || DEFAULT_IMAGE,
    isRare: row.truth('isRare'),
  }));
  checkDistinct(rows);
  const odds = needsOdds || hasOdds(rows) ? readOdds(rows, idOf) : undefined;
  return {
    file: { ...box, items: items.map((item, index) => ({ ...item, ...odds?.ranges[index] })) },
    fitting: odds?.fitting,
    rowNumbers: rows.map((row) => row.number),
    locate: (detail) =>
      detail
        .replace(
          /\bitems\.(\d+)\.(\w+)/g,
          (path, index: string, field: Column) => rows[Number(index)]?.place(field) ?? path,
        )
        .replace(/(?<=^|; )(id|name|priceCents)(?=:)/g, (field) => rows[0].place(OF_CASE[field] ?? 'caseId')),
  };
}

const draftCase = caseFile.extend({
  items: z
    .array(caseItem.strict().partial({ hashRangeStart: true, hashRangeEnd: true }))
    .min(1)
    .max(200),
});

/** A case that may have no odds yet, for the solver. */
export function importDraft(bytes: Uint8Array): Promise<Imported<z.infer<typeof draftCase>>> {
  return importFile(bytes, draftCase, (source) => fromSheet(source, false));
}

export default function importCase(bytes: Uint8Array): Promise<Imported<CaseFile>> {
  return importFile(bytes, caseFile, (source) => fromSheet(source, true));
}
