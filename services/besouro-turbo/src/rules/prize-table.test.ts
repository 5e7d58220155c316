import { describe, expect, test } from 'vitest';
import { DigestWords, MathsError, sha256Hex } from 'banca/sdk';
import { readMaths } from './maths.ts';
import { pricedRows, readPrizeTable } from './prize-table.ts';
import { drawTicket, takeTicket } from 'banca/sdk';
import { SHIPPED_MATHS, SHIPPED_TABLES } from './shipped.ts';
import { besouroTurboStudy } from './study.ts';

const maths = readMaths(SHIPPED_MATHS);
const row = (cardsMultiple, tickets, zBallPattern = null) => ({ cardsMultiple, zBallPattern, tickets });

describe.each(Object.values(SHIPPED_TABLES))('the $name table', (table) => {
  test('returns 94% with every Z-Ball and at least 90% with none', () => {
    const { rtp, parts, hitRate, figures } = besouroTurboStudy.parSheet(table);
    expect(Math.abs(rtp - 0.94)).toBeLessThanOrEqual(0.0005);
    expect(parts.cards + parts.zBall).toBeCloseTo(rtp, 12);
    expect(figures.rtpWithoutZBall).toBeGreaterThanOrEqual(0.9);
    expect(hitRate).toBeGreaterThanOrEqual(1 / 5);
    expect(figures.zBallRate).toBeGreaterThanOrEqual(1 / 50);
    expect(figures.zBallRate).toBeLessThanOrEqual(1 / 20);
  });

  test('at R$ 5 sells a R$ 500 Bingo for R$ 400 and a R$ 50 Linha for R$ 40', () => {
    const rows = pricedRows(maths, table, 500);
    expect(rows.find((priced) => priced.zBallPattern === 'bingo')).toMatchObject({
      zBallPrizeCents: 50_000,
      zBallCostCents: 40_000,
    });
    expect(rows.find((priced) => priced.zBallPattern === 'linha')).toMatchObject({
      zBallPrizeCents: 5000,
      zBallCostCents: 4000,
    });
  });
});

test.each([
  ['buy-all', 560_800, 527_000],
  ['decline-all', 500_000, 451_000],
])('%s over two whole series wagers and wins exactly what the PAR sheet says', (strategy, wagered, won) => {
  const player = besouroTurboStudy.player(SHIPPED_TABLES.sandbox, strategy);
  const words = new DigestWords(sha256Hex(strategy));
  const outcomes = Array.from({ length: 2000 }, () => player.play(words));
  const sum = (field) => outcomes.reduce((total, outcome) => total + outcome[field], 0);
  expect([sum('wageredCents'), sum('winCents')]).toEqual([2 * wagered, 2 * won]);
  expect(player.expectedRtp).toEqual([won / wagered, won / wagered]);
});

test.each([
  ['a prize that no cards add up to', [row(0, 20), row(18, 1)], /rows\.1: no screen can show 18×/],
  ['three Bingos', [row(0, 320), row(300, 1)], /rows\.1: no screen can show 300×/],
  [
    'a Z-Ball for a Bingo on cards that have won nothing',
    [row(1, 900), row(0, 100, 'bingo')],
    /rows\.1: no screen can show no win, with a Z-Ball for bingo/,
  ],
  ['an unknown pattern', [row(1, 9), row(0, 1, 'diagonal')], /rows\.1: there is no pattern named diagonal/],
  ['a repeated prize', [row(1, 4), row(0, 1), row(1, 5)], /rows\.2: .* already in rows\.0/],
  ['a return of 100%', [row(1, 10)], /100\.0000% if every Z-Ball is bought/],
  [
    'a return of 100% that takes the Z-Balls',
    [row(1, 18), row(0, 1), row(0, 1, 'linha')],
    /100\.0000% if every/,
  ],
  ['a return under 85%', [row(1, 84), row(0, 16)], /84\.0000% if no Z-Ball is bought/],
  ['too many tickets', [row(1, 1e8), row(0, 1e7)], /110000000 tickets/],
  ['half a ticket', [row(1, 9.5), row(0, 1)], /rows\.0\.tickets/],
  ['no rows', [], /rows/],
])('a table with %s is refused', (_fault, rows, message) => {
  const read = () => readPrizeTable(maths, { name: 'bad', rows });
  expect(read).toThrow(MathsError);
  expect(read).toThrow(message);
});

test.each([
  [{ builder: 2 }, /builder/],
  [{ stakesCents: [12] }, /stakesCents\.0/],
  [{ patterns: [{ name: 'a', multiple: 1, shapes: [[15]] }] }, /patterns\.0\.shapes/],
  [{ patterns: [{ name: 'a', multiple: 1, shapes: [[1, 1]] }] }, /cells in a shape of a/],
  [
    { patterns: ['a', 'b'].map((name) => ({ name, multiple: 1, shapes: [[1]] })) },
    /multiples must all differ/,
  ],
])('maths with %j is refused', (change, message) => {
  expect(() => readMaths({ ...SHIPPED_MATHS, ...change })).toThrow(message);
});

test('picks number the unsold tickets in table order, past rows that are sold out', () => {
  expect([0, 1, 2, 3, 4, 5, 6].map((pick) => takeTicket([2, 0, 3, 1], pick))).toEqual([0, 0, 2, 2, 2, 3, -1]);
});

test('a draw is the first integer below the unsold count, and takes that ticket out', () => {
  const unsold = [2, 0, 3, 1];
  const words = [0xffff_ffff, 11];
  expect(drawTicket(unsold, { next: () => words.shift() })).toEqual({ pick: 5, row: 3 });
  expect(unsold).toEqual([2, 0, 3, 0]);
  expect(() => drawTicket([0, 0], { next: () => 0 })).toThrow(/sold out/);
});
