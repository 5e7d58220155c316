import type { CyberSampaBet } from './schemas.ts';
import type { Basis, Words } from 'banca/sdk';
import { type Bonus, playBonus } from './bonus.ts';
import { type Maths, triggersBonus } from './maths.ts';
import { nudge, nudgeableReels } from './nudge.ts';
import { gridWin } from './pay-anywhere.ts';
import { countsAt, maskOf, type ReelMask, spin, type Stops } from './reels.ts';

/** What is kept of a player's last round: the stops after its nudge. */
export interface LastGrid {
  stops: Stops;
}

export interface Spin {
  readonly stakeCents: number;
  readonly held: ReelMask;
  readonly basisRoundId: string | null;
  readonly landed: Stops;
  /** The reels that the landed grid offers to nudge. */
  readonly nudgeable: ReelMask;
  readonly nudged: number | null;
  readonly stops: Stops;
  readonly gridCoins: number;
  /** Played as soon as the grid lands, since no nudge can change it, but secret until the nudge is taken. */
  readonly bonus: Bonus | null;
}

export interface CyberSampaTypes {
  Maths: Maths;
  Bet: CyberSampaBet;
  State: Spin;
  Memory: LastGrid;
  Draw: null;
}

export function openSpin(
  maths: Maths,
  bet: CyberSampaBet,
  basis: Basis<LastGrid> | null,
  words: Words,
): Spin {
  const held = bet.holds ? maskOf(bet.holds) : 0;
  if (held !== 0 && !basis) throw new Error('a held spin needs the grid that it holds reels from');
  const stops = spin(maths.reels, words, held, basis?.memory.stops);
  const counts = countsAt(maths.reels, stops);
  return {
    stakeCents: bet.stakeCents,
    held,
    basisRoundId: held !== 0 && basis ? basis.roundId : null,
    landed: stops,
    nudgeable: held === 0 ? nudgeableReels(maths, stops, counts) : 0,
    nudged: null,
    stops,
    gridCoins: gridWin(maths.pays, counts),
    bonus: triggersBonus(maths, counts) ? playBonus(maths, words) : null,
  };
}

export function openNudges(state: Spin): ReelMask {
  return state.nudged === null ? state.nudgeable : 0;
}

export function takeNudge(maths: Maths, state: Spin, reel: number): Spin {
  const { stakeCents, held, basisRoundId, landed, nudgeable, bonus } = state;
  const stops = nudge(maths, landed, reel);
  const gridCoins = gridWin(maths.pays, countsAt(maths.reels, stops));
  // Spelt out, since a spread gives the object another hidden class and slows the simulator.
  return { stakeCents, held, basisRoundId, landed, nudgeable, nudged: reel, stops, gridCoins, bonus };
}

export function shownBonus(state: Spin): Bonus | null {
  return openNudges(state) === 0 ? state.bonus : null;
}

export function coinsBeforeCap(state: Spin): number {
  return state.gridCoins + (shownBonus(state)?.coins ?? 0);
}

export function coinsWon(maths: Maths, state: Spin): number {
  return Math.min(coinsBeforeCap(state), maths.capCoins);
}
