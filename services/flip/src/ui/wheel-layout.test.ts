import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import cases from '../../maths/flip.json' with { type: 'json' };
import { caseFile, flipResult } from '../rules/schemas.ts';
import { flip } from '../rules/title.ts';
import { firstWheel, secondWheel } from './wheel-layout.ts';

const LABEL = { roundId: '00000000-0000-4000-8000-000000000000', serverSeedHash: '0'.repeat(64) };

describe.each(cases.map((file) => caseFile.parse(file)))('$id', (file) => {
  const box = flip.readMaths(file);
  const opening = (roll: number, flipRoll: number) => {
    const input = { bet: { caseId: file.id, stakeCents: file.priceCents }, basis: null, draw: null };
    const state = flip.open(box, input, [{ next: () => roll }, { next: () => flipRoll }]);
    return flipResult.parse(flip.view(box, state, LABEL));
  };

  test('both wheels stop on what was paid, also once the case has changed', () => {
    for (const { hashRangeStart, isRare, id } of file.items) {
      for (let flipRoll = 0; flipRoll < 100_000; flipRoll += 3000) {
        const result = opening(hashRangeStart, flipRoll);
        for (const today of [file.items, file.items.filter((item) => item.id !== id), []]) {
          const first = firstWheel(today, result);
          expect(first.cards[first.stop]).toEqual(isRare ? 'knife' : result.item);
        }
        if (!isRare) break;
        const second = secondWheel(result);
        expect(second.cards[second.stop]).toEqual(result.item);
      }
    }
  });

  test('every item has its picture', () => {
    const missing = file.items.filter(
      ({ imageUrl }) => !existsSync(new URL(imageUrl.replace('/art/flip/', '../../art/'), import.meta.url)),
    );
    expect(missing).toEqual([]);
  });
});
