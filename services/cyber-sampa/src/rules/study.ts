import { below, oneOf, type Study } from 'banca/sdk';
import { playBonus } from './bonus.ts';
import { detailsOf } from './details.ts';
import { figureSteps } from './exact/figures.ts';
import { holdPrice } from './hold.ts';
import { mathsOf } from './maths.ts';
import { parSheetOf } from './par-sheet.ts';
import { Player, STRATEGIES } from './players.ts';
import { ALL_REELS, reelsIn } from './reels.ts';
import type { CyberSampaTypes } from './round.ts';
import { PROFILES, SHIPPED_REEL_SET } from './shipped.ts';
import { cyberSampa } from './title.ts';

export const cyberSampaStudy: Study<CyberSampaTypes> = {
  game: cyberSampa.id,
  shipped: { [SHIPPED_REEL_SET.name]: SHIPPED_REEL_SET },
  profiles: PROFILES,
  strategies: Object.fromEntries(
    Object.entries(STRATEGIES).map(([name, { description }]) => [name, description]),
  ),
  usualRounds: 30_000_000,
  parSheet: (file) => parSheetOf(mathsOf(file)),
  workOut: (file) => figureSteps(mathsOf(file)),
  details: (file) => detailsOf(mathsOf(file)),
  player(file, name) {
    const strategy = Object.hasOwn(STRATEGIES, name) ? STRATEGIES[name] : undefined;
    if (!strategy) throw new RangeError(`there is no strategy ${name}`);
    return new Player(mathsOf(file), strategy);
  },
  /** One bet in four tries to hold some reels. */
  sampleInput(maths, words, last) {
    const stakeCents = oneOf(words, maths.file.stakesCents);
    const held = last && below(words, 4) === 0 ? below(words, ALL_REELS) : 0;
    const costCents = last && held !== 0 ? holdPrice(maths, last.memory.stops, held, stakeCents) : null;
    if (!last || costCents === null) return { bet: { stakeCents }, basis: null, draw: null };
    return {
      bet: { stakeCents, holds: reelsIn(held), basisRoundId: last.roundId, costCents },
      basis: last,
      draw: null,
    };
  },
  redraw: (maths, state, words) => ({ ...state, bonus: state.bonus && playBonus(maths, words) }),
};
