import { describe, expect, test } from 'vitest';
import { below, DigestWords, sha256Hex } from 'banca/sdk';
import { readMaths } from './maths.ts';
import { fouls, rule } from './referee.ts';
import { buildScreen } from './screen.ts';
import { checkScreens, everyPrize, judgeTicket } from './screen-check.ts';
import { SHIPPED_MATHS } from './shipped.ts';
import { besouroTurbo } from './title.ts';

const maths = readMaths(SHIPPED_MATHS);
const wordsFor = (seed) => new DigestWords(sha256Hex(String(seed)));

const PRIZES = everyPrize();

const screens = (count, cardsMultiple, zBallPattern = null) =>
  Array.from({ length: count }, (_, seed) =>
    buildScreen(maths.marker, { cardsMultiple, zBallPattern }, wordsFor(seed)),
  );

describe('the referee', () => {
  const cards = [0, 15, 30, 45].map((start) => Array.from({ length: 15 }, (_, cell) => start + cell + 1));
  test.each([
    [[1, 2, 3, 4, 6, 12], 0],
    [[2, 7, 12, 3, 8, 13], 1],
    [[1, 5, 11, 15, 6], 3],
    [[6, 7, 8, 9, 10, 16, 21, 26], 11],
    [[1, 2, 3, 4, 5, 11, 12, 13, 14, 15], 20],
    [cards[3], 100],
  ])('pays %j at %i', (balls, total) => {
    expect(rule({ cards, balls, beetles: [] }).total).toBe(total);
  });

  test('sees an unlawful screen', () => {
    const balls = cards.slice(0, 2).flat();
    expect(fouls({ cards, balls, beetles: [{ number: 31, trigger_after_ball: 16 }] })).toEqual([]);
    expect(
      fouls({
        cards: [cards[0], ...cards],
        balls: [...balls, 1],
        beetles: [{ number: 1, trigger_after_ball: 9 }],
      }),
    ).toHaveLength(5);
  });
});

describe('a screen shows exactly its prize', () => {
  test('in 10,000 tickets over every prize, before and after each selectable number', () => {
    const { selections, ...report } = checkScreens(10_000, 'ci');
    expect(report).toEqual({ seed: 'ci', tickets: 10_000, prizes: 328, faultyTickets: 0, examples: [] });
    expect(selections).toBeGreaterThan(5000);
  });

  const { choices } = besouroTurbo;
  const opening = (changes) => ({
    open: (rules, input, words) =>
      besouroTurbo.open(rules, { ...input, draw: { ...input.draw, ...changes } }, words),
  });
  const offering = (change) => ({
    choices: { ...choices, offers: (rules, play) => change(choices.offers(rules, play)) },
  });
  test.each([
    [/over-win/, opening({ cardsMultiple: 2 })],
    [/under-win/, opening({ cardsMultiple: 0 })],
    [/payout is not the screen/, { payout: (rules, play) => besouroTurbo.payout(rules, play) + 1 }],
    [/wrong numbers/, offering((offers) => offers.slice(1))],
    [/pays or costs amiss/, offering((offers) => offers.map((offer) => ({ ...offer, costCents: 4001 })))],
    [/pays or costs amiss/, { choices: { ...choices, act: (_rules, play) => play } }],
  ])('and the check catches a title that is broken: %s', (fault, broken) => {
    const prize = { cardsMultiple: 1, zBallPattern: 'linha' };
    expect(judgeTicket(prize, wordsFor(1), { ...besouroTurbo, ...broken }).faults.join()).toMatch(fault);
  });

  test.each([0, 0x8000_0000, 0xffff_ffff])('from at most 40 words, even if every word is %i', (word) => {
    for (const prize of PRIZES) {
      let used = 0;
      expect(judgeTicket(prize, { next: () => (used++, word) }).faults).toEqual([]);
      expect(used).toBeLessThanOrEqual(40);
    }
  });

  test('and prizes that need more marks than balls and beetles bring cannot be shown', () => {
    const canShow = (cardsMultiple, zBallPattern = null) =>
      maths.marker.canShow({ cardsMultiple, zBallPattern });
    expect([canShow(201), canShow(203), canShow(300), canShow(60), canShow(80)]).toEqual([
      true,
      false,
      false,
      true,
      false,
    ]);
    expect([canShow(20, 'bingo'), canShow(0, 'bingo'), canShow(0, 'linha-dupla'), canShow(0, 'x')]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('screens look like natural bingo', () => {
  test.each([1, 10, 100])('the card, the deciding ball and the beetles vary for a win of %i', (multiple) => {
    const wins = screens(600, multiple).map((screen) => {
      const ball = screen.balls.findIndex((_, index) => rule(screen, index + 1).total === multiple) + 1;
      const earlier = screen.beetles.filter((beetle) => beetle.trigger_after_ball !== ball);
      return {
        card: rule(screen).cardPays.indexOf(multiple),
        ball,
        byBeetle: rule({ ...screen, beetles: earlier }, ball).total < multiple,
        needsBeetle: rule({ ...screen, beetles: [] }).total < multiple,
      };
    });
    for (const card of [0, 1, 2, 3])
      expect(wins.filter((win) => win.card === card).length).toBeGreaterThan(110);
    expect(new Set(wins.map(({ ball }) => ball)).size).toBeGreaterThan(multiple === 100 ? 5 : 15);
    expect(wins.filter((win) => win.needsBeetle).length).toBeGreaterThan(60);
    if (multiple < 100) expect(wins.filter((win) => win.byBeetle).length).toBeGreaterThan(10);
  });

  test('any row wins a Linha, and any card offers a Z-Ball', () => {
    const rows = new Set();
    const cards = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const open = (draw) =>
        besouroTurbo.open(maths, { bet: { stakeCents: 500 }, basis: null, draw }, [null, wordsFor(seed)]);
      rows.add(open({ cardsMultiple: 10, zBallPattern: null }).wins[0].cells[0]);
      cards.add(open({ cardsMultiple: 20, zBallPattern: 'bingo' }).selections[0].card);
    }
    expect([rows, cards]).toEqual([new Set([0, 5, 10]), new Set([0, 1, 2, 3])]);
  });

  test('losing screens have the marks, beetles and near misses of games of pure chance that lose', () => {
    const words = wordsFor('pure chance');
    const draw = (from, count) =>
      Array.from({ length: count }, () => from.splice(below(words, from.length), 1)[0]);
    const all = () => Array.from({ length: 90 }, (_, index) => index + 1);
    const natural = [];
    while (natural.length < 3000) {
      const numbers = draw(all(), 60);
      const balls = draw(all(), 30);
      const undrawn = numbers.filter((number) => !balls.includes(number));
      const beetles = [8, 16, 24]
        .filter(() => below(words, 2))
        .map((ball) => ({ number: draw(undrawn, 1)[0], trigger_after_ball: ball }));
      const screen = {
        cards: [0, 15, 30, 45].map((start) => numbers.slice(start, start + 15)),
        balls,
        beetles,
      };
      if (rule(screen).total === 0) natural.push(screen);
    }
    const measures = (screen) => {
      const extras = [...rule(screen).extras.values()];
      return [
        extras.length,
        screen.beetles.length,
        extras.filter((pay) => pay > 0).length,
        extras.filter((pay) => pay >= 10).length,
      ];
    };
    const [chance, built] = [natural, screens(3000, 0)].map((sample) => sample.map(measures));
    const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
    for (const measure of [0, 1, 2, 3]) {
      const [a, b] = [chance, built].map((sample) => sample.map((values) => values[measure]));
      const error = Math.sqrt((2 * (mean(a.map((value) => value ** 2)) - mean(a) ** 2)) / a.length);
      expect(Math.abs(mean(a) - mean(b))).toBeLessThan(3.5 * error);
    }
  });
});

// Old rounds are verified by building their screens again. If these fail, restore the builder; never update them.
describe('builder 1 is frozen', () => {
  test('for one screen', () => {
    const { cards, balls, beetles } = buildScreen(
      maths.marker,
      { cardsMultiple: 20, zBallPattern: 'bingo' },
      wordsFor('golden'),
    );
    expect([...cards.map(String), String(balls), JSON.stringify(beetles)]).toMatchInlineSnapshot(`
      [
        "8,22,44,55,68,9,38,47,56,71,13,42,48,61,81",
        "1,31,59,65,76,19,45,60,67,82,27,57,62,73,89",
        "3,14,35,49,83,6,23,36,58,87,11,25,41,80,88",
        "16,29,50,63,74,17,37,51,64,75,28,39,53,69,79",
        "63,26,6,31,64,40,74,19,82,60,3,18,29,79,16,41,28,75,17,39,51,73,87,48,53,71,69,46,58,47",
        "[{"number":50,"trigger_after_ball":8}]",
      ]
    `);
  });

  test('for ten screens of every prize', () => {
    const built = PRIZES.map(({ cardsMultiple, zBallPattern }) => screens(10, cardsMultiple, zBallPattern));
    expect(sha256Hex(JSON.stringify(built))).toMatchInlineSnapshot(
      `"50a92845a10aa878e04c54352d9d1ee3e8bb846fe93f54d08b9e00bba13304e8"`,
    );
  });
});
