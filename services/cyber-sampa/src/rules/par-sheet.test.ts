import { describe, expect, test } from 'vitest';
import { MathsError } from 'banca/sdk';
import { SHIPPED_REEL_SET } from './shipped.ts';
import { readDesign, SHIPPED_SEED, searchStrips } from './strip-search.ts';
import { cyberSampaStudy } from './study.ts';

const sheetOf = (changes) => cyberSampaStudy.parSheet({ ...SHIPPED_REEL_SET, ...changes });

describe('the shipped reel set', () => {
  const sheet = sheetOf({});

  test('returns 94% to the best nudges and over 92% to the worst', () => {
    expect(Math.abs(sheet.rtp - 0.94)).toBeLessThan(0.0005);
    expect(sheet.parts.base + sheet.parts.nudge + sheet.parts.bonus).toBeCloseTo(sheet.rtp, 12);
    expect(sheet.figures.rtpWithWorstNudge).toBeGreaterThan(0.92);
    expect(sheet.figures.rtpWithWorstNudge).toBeLessThan(sheet.rtp);
  });

  test('wins one round in four, can show every pay, and has a bonus worth 15 points once in 100 to 250', () => {
    expect(sheet.hitRate).toBeGreaterThan(0.25);
    expect(sheet.pays.filter((pay) => pay.probability > 0)).toHaveLength(24);
    expect(sheet.parts.bonus).toBeGreaterThan(0.15);
    expect(1 / sheet.figures.bonusProbability).toBeGreaterThan(100);
    expect(1 / sheet.figures.bonusProbability).toBeLessThan(250);
  });

  test("keeps the original design's pays and strip lengths", () => {
    expect(SHIPPED_REEL_SET.paytable).toMatchObject({
      7: { 8: 100, 10: 200 },
      BAR: { 8: 50 },
      BUZINA: { 9: 50, 10: 100 },
      ENGRENAGEM: { 8: 10 },
    });
    expect(SHIPPED_REEL_SET.reels.map((strip) => strip.length)).toEqual([40, 40, 40, 40, 40, 40]);
  });

  test('is what the search finds from its seed', () => {
    expect(searchStrips(readDesign(SHIPPED_REEL_SET), SHIPPED_SEED)).toEqual(SHIPPED_REEL_SET);
  });
});

const { paytable, reels } = SHIPPED_REEL_SET;

test.each([
  ['another stated RTP', { rtp: 0.941 }, /states an RTP of 94\.1000%, but returns 93\.9992%/],
  ['a raised pay', { paytable: { ...paytable, BAR: { ...paytable.BAR, 8: 60 } } }, /but returns 9[5-9]\./],
  ['a changed strip', { reels: reels.with(0, reels[0].with(0, '7')) }, /states an RTP of 94\.0000%/],
  ['a cap that would cheat holds', { maxWinMultiple: 2000 }, /maxWinMultiple is too low/],
  ['five reels', { reels: reels.slice(1) }, /^reels: /],
  ['an unknown symbol', { reels: reels.with(2, reels[2].with(7, 'WILD')) }, /^reels\.2\.7: /],
  ['a symbol with no pays', { paytable: { ...paytable, BAR: undefined } }, /^paytable\.BAR: /],
  ['a stake that is not whole coins', { stakesCents: [25] }, /^stakesCents\.0: /],
  ['an unknown field', { wild: true }, /"wild"/],
])('a reel set with %s is refused', (_name, changes, message) => {
  const load = () => sheetOf(changes);
  expect(load).toThrow(
    expect.objectContaining({ constructor: MathsError, message: expect.stringMatching(message) }),
  );
});
