import type { MathsVersion } from 'banca/sdk';
import { describeCase } from './odds.ts';
import type { FlipInfo } from './schemas.ts';
import type { FlipTypes } from './title.ts';

export const RULES = [
  "A bet opens one case for its price, and the item's value is paid as money.",
  'The first roll, from 0 to 99,999, picks the item whose range holds it.',
  'If that item is rare, FLIP triggers: a second roll picks among the EXTRAORDINARY and COVERT items, or the CLASSIFIED ones if the case has none.',
  "The second wheel shows 15 equal slots, but its odds are not equal: dearer items are less likely. Each item's real odds are listed.",
  'A round that is interrupted still ends and is paid.',
];

export function describe(
  inPlay: readonly MathsVersion<FlipTypes>[],
): Pick<FlipInfo, 'rules' | 'stakesCents' | 'rtp' | 'cases'> {
  const cases = inPlay
    .map(({ maths, version }) => describeCase(maths, version))
    .sort((a, b) => a.priceCents - b.priceCents);
  // Each case has an RTP of its own; the title's is the lowest, so that it overstates none.
  return {
    rules: RULES,
    stakesCents: [...new Set(cases.map((box) => box.priceCents))],
    rtp: Math.min(...cases.map((box) => box.rtp)),
    cases,
  };
}
