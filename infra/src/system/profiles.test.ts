import { readMaths } from '@banca/besouro-turbo/rules/maths';
import { SHIPPED_MATHS, SHIPPED_TABLES } from '@banca/besouro-turbo/rules/shipped';
import { solveTable } from '@banca/besouro-turbo/rules/solve';
import { besouroTurboStudy } from '@banca/besouro-turbo/rules/study';
import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import { solveCase } from '@banca/flip/rules/solve';
import { flipStudy } from '@banca/flip/rules/study';
import { seededWords } from '@banca/sdk/simulate/generator';
import { describe, expect, test } from 'vitest';

const besouro = readMaths(SHIPPED_MATHS);

describe.each([0.9, 0.97])('the profile of %f', (rtp) => {
  const filesOf = (study) =>
    Object.entries(study.shipped).map(([name, usual]) => [usual, study.profiles[rtp][name]]);

  test.each([
    [flipStudy, 300_000],
    [cyberSampaStudy, 2_000_000],
    [besouroTurboStudy, 10_000],
  ])('is exact, and agrees with its own play: $game', (study, rounds) => {
    for (const [, file] of filesOf(study)) {
      const sheet = study.parSheet(file);
      expect(Math.abs(sheet.rtp - rtp)).toBeLessThan(0.0005);
      const [player, words] = [study.player(file, Object.keys(study.strategies)[0]), seededWords('profiles')];
      let [wagered, won] = [0, 0];
      for (let round = 0; round < rounds; round++) {
        const { wageredCents, winCents } = player.play(words);
        wagered += wageredCents;
        won += winCents;
      }
      expect(Math.abs(won / wagered - sheet.rtp)).toBeLessThan(
        (3.3 * sheet.standardDeviation) / Math.sqrt(rounds),
      );
    }
  });

  test("is what the solver makes of FLIP's cases, with the same items and the same odds of a FLIP", () => {
    const unranged = ({ items }) =>
      items.map(({ hashRangeStart: _start, hashRangeEnd: _end, ...item }) => item);
    for (const [usual, file] of filesOf(flipStudy)) {
      expect(file).toEqual(solveCase(usual, rtp));
      expect(unranged(file)).toEqual(unranged(usual));
      expect(flipStudy.parSheet(file).figures.flipProbability).toBe(
        flipStudy.parSheet(usual).figures.flipProbability,
      );
    }
  });

  test("is what the solver makes of Besouro Turbo's tables, within that title's bounds", () => {
    for (const [usual, file] of filesOf(besouroTurboStudy)) {
      expect(file).toEqual(solveTable(besouro, { ...usual, name: file.name }, rtp));
      const { hitRate, figures } = besouroTurboStudy.parSheet(file);
      const { tickets, zBallRate } = besouroTurboStudy.parSheet(usual).figures;
      expect(figures).toMatchObject({ tickets, zBallRate });
      expect(hitRate).toBeGreaterThan(0.2);
    }
  });

  test("changes at most two of Cyber Sampa's bonus stops, and prices holds at its own RTP", () => {
    const [[usual, file]] = filesOf(cyberSampaStudy);
    expect(file).toEqual({ ...usual, rtp, name: file.name, bonusReels: file.bonusReels });
    const before = usual.bonusReels.flat();
    expect(
      file.bonusReels.flat().filter((symbol, stop) => symbol !== before[stop]).length,
    ).toBeLessThanOrEqual(2);
    const { hitRate, lowestRtp } = cyberSampaStudy.parSheet(file);
    expect([hitRate > 0.25, lowestRtp > rtp - 0.02]).toEqual([true, true]);
    const [low, high] = cyberSampaStudy.player(file, 'random-holds').expectedRtp;
    expect([low, high]).toEqual([expect.closeTo(rtp - 0.02, 3), expect.closeTo(rtp + 0.02, 3)]);
  });
});

describe('from prizes alone', () => {
  const bare = (box) => ({
    ...box,
    items: box.items.map(({ hashRangeStart: _start, hashRangeEnd: _end, ...item }) => item),
  });

  test.each(Object.values(flipStudy.shipped))('the solver finds odds for $id', (box) => {
    expect(flipStudy.parSheet(solveCase(bare(box), 0.955)).rtp).toBeCloseTo(0.955, 4);
  });

  test('it finds the counts of a table of any size', () => {
    const rows = SHIPPED_TABLES.production.rows.map(({ tickets: _tickets, ...prize }) => prize);
    const { rtp, figures } = besouroTurboStudy.parSheet(
      solveTable(besouro, { name: 'own', rows }, 0.95, 50_000),
    );
    expect([rtp, figures.tickets, figures.zBallRate]).toEqual([
      expect.closeTo(0.95, 4),
      50_000,
      expect.closeTo(1 / 40, 3),
    ]);
  });

  test('it says how near it came to a target that the prizes cannot reach', () => {
    expect(() => solveCase({ ...bare(flipStudy.shipped.boteco), priceCents: 10_000 }, 0.94)).toThrow(
      /cannot return 94%; the nearest found is 24\.99/,
    );
  });
});
