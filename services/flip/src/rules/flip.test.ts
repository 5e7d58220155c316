import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import cases from '../../maths/flip.json' with { type: 'json' };
import { readCase } from './case.ts';
import { checkRtp, describeCase, rtpOf } from './odds.ts';
import { secondWheel } from './second-wheel.ts';
import { flip } from './title.ts';

function item(id, rarity, valueCents, hashRangeStart = 0, hashRangeEnd = 0, isRare = false) {
  return { id, name: id, rarity, valueCents, imageUrl: '/a.svg', isRare, hashRangeStart, hashRangeEnd };
}
const caseOf = (items, priceCents = 100) => ({ id: 'test', name: 'Test', priceCents, items });
const rangesOf = (items) => secondWheel(items).map((range) => [range.item.id, range.start, range.end]);

function open(box, roll, flipRoll = 0) {
  const input = { bet: { caseId: box.id, stakeCents: box.priceCents }, basis: null, draw: null };
  return flip.open(box, input, [{ next: () => roll }, { next: () => flipRoll }]);
}
const show = (box, roll, flipRoll) =>
  flip.view(box, open(box, roll, flipRoll), { roundId: 'r', serverSeedHash: 'h' });

describe('the second wheel', () => {
  test('gives the dearest item the fewest rolls, with no gaps', () => {
    const items = [
      item('c', 'COVERT', 120_000),
      item('a', 'EXTRAORDINARY', 250_000),
      item('b', 'COVERT', 180_000),
    ];
    expect(rangesOf([...items, item('x', 'CLASSIFIED', 900_000)])).toEqual([
      ['a', 0, 27_272],
      ['b', 27_273, 60_909],
      ['c', 60_910, 99_999],
    ]);
  });

  test("keeps the case's order among equal values", () => {
    expect(rangesOf([item('z', 'COVERT', 5), item('a', 'COVERT', 5)])).toEqual([
      ['z', 0, 49_999],
      ['a', 50_000, 99_999],
    ]);
  });

  test('falls back to CLASSIFIED, and one item takes every roll', () => {
    expect(rangesOf([item('x', 'RESTRICTED', 9), item('a', 'CLASSIFIED', 5)])).toEqual([['a', 0, 99_999]]);
  });

  test('meets the rule in exact integers at both ends of every range', () => {
    const values = fc.array(fc.integer({ min: 1, max: 1_000_000_000 }), { minLength: 2, maxLength: 40 });
    fc.assert(
      fc.property(values, (list) => {
        const total = BigInt(list.reduce((sum, value) => sum + value));
        const sum = total * BigInt(list.length - 1);
        let before = 0n;
        let next = 0;
        for (const { item: own, start, end } of secondWheel(
          list.map((value, index) => item(`i${index}`, 'COVERT', value)),
        )) {
          const after = before + total - BigInt(own.valueCents);
          expect(start).toBe(next);
          if (start <= end)
            expect([100_000n * before <= BigInt(start) * sum, BigInt(end) * sum < 100_000n * after]).toEqual([
              true,
              true,
            ]);
          [before, next] = [after, end + 1];
        }
        expect(next).toBe(100_000);
      }),
      { seed: 2 },
    );
  });

  test('when the prize is the 17th of 20 items, it is on the wheel and the wheel stops on it', () => {
    const rare = Array.from({ length: 20 }, (_, index) =>
      item(`i${index + 1}`, 'COVERT', 2000 - index, index, index, true),
    );
    const box = readCase(caseOf([...rare, item('plain', 'CONSUMER', 1, 20, 99_999)]));
    const shown = box.secondWheel.map((range) => show(box, 0, range.start));
    expect(shown[16]).toMatchObject({ item: { id: 'i17' }, flipSlot: 14 });
    for (const result of shown) {
      expect(result.flipItems).toHaveLength(15);
      expect(result.flipItems[result.flipSlot]).toEqual(result.item);
    }
  });
});

describe('a case is refused', () => {
  const whole = item('a', 'CONSUMER', 90, 0, 99_999);
  test.each([
    ['with a gap', [item('a', 'CONSUMER', 90, 0, 10), item('b', 'CONSUMER', 90, 12, 99_999)], /11/],
    ['with an overlap', [item('a', 'CONSUMER', 90, 0, 10), item('b', 'CONSUMER', 90, 10, 99_999)], /10/],
    ['that stops short', [item('a', 'CONSUMER', 90, 0, 99_998)], /99999/],
    ['with an id twice', [item('a', 'CONSUMER', 90, 0, 10), item('a', 'CONSUMER', 90, 11, 99_999)], /twice/],
    ['with rare items and nothing eligible', [{ ...whole, isRare: true }], /second wheel/],
    ['with part of a centavo', [{ ...whole, valueCents: 90.5 }], /valueCents/],
    ['with a script for a picture', [{ ...whole, imageUrl: 'javascript:1' }], /imageUrl/],
  ])('%s', (_name, items, cause) => {
    expect(() => readCase(caseOf(items))).toThrow(cause);
  });

  test('below 85% and from 100% on', () => {
    const publish = (valueCents) => () => checkRtp(readCase(caseOf([{ ...whole, valueCents }], 10_000)));
    expect(publish(8499)).toThrow('84.9900%');
    expect(publish(8500)).not.toThrow();
    expect(publish(9999)).not.toThrow();
    expect(publish(10_000)).toThrow('100.0000%');
  });
});

describe.each(cases)('the shipped case $id', (file) => {
  const box = readCase(file);

  test('returns 94%, by playing every roll of both wheels', () => {
    const rolls = Array.from({ length: 100_000 }, (_, roll) => roll);
    const triggers = rolls.filter((roll) => open(box, roll).flipRoll !== null);
    const second =
      rolls.reduce((sum, flipRoll) => sum + flip.payout(box, open(box, triggers[0] ?? 0, flipRoll)), 0) /
      100_000;
    const paid = rolls
      .map((roll) => open(box, roll))
      .reduce((sum, opening) => sum + (opening.flipRoll === null ? flip.payout(box, opening) : second), 0);
    expect(rtpOf(box)).toBeCloseTo(paid / 100_000 / box.priceCents, 9);
    expect(Math.abs(rtpOf(box) - 0.94)).toBeLessThan(0.0005);
  });

  test('shows odds that add up to one', () => {
    expect(describeCase(box, 'v').items.reduce((sum, each) => sum + each.probability, 0)).toBeCloseTo(1, 12);
  });
});

test('the shipped cases trigger at the top, at the bottom and never', () => {
  const flips = (id, roll) => show(readCase(cases.find((file) => file.id === id)), roll).isFlip;
  expect([0, 99_999].map((roll) => flips('feira', roll))).toEqual([false, true]);
  expect([0, 4999, 5000, 99_999].map((roll) => flips('praia', roll))).toEqual([true, true, false, false]);
  expect(cases.find((file) => file.id === 'boteco').items.filter((each) => each.isRare)).toEqual([]);
});
