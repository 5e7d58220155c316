import { ROLL_COUNT } from '../../rules/schemas.ts';

/** A chance as a sheet gives it, and the least and the most that may have been rounded to it. */
export interface Share {
  share: number;
  low: number;
  high: number;
}

/** Whether the item is owed less than one roll, however it was rounded. */
export function isTooRare({ high }: Share): boolean {
  return high * ROLL_COUNT < 1 - 1e-9;
}

/**
 * Whole rolls for each share, adding up to all the rolls. Each starts at its nearest. What is over or missing goes
 * roll by roll to the item that it changes least in proportion, within that item's own rounding where it can.
 */
export function fitRolls(shares: readonly Share[]): number[] {
  const items = shares.map(({ share, low, high }) => ({
    wanted: share * ROLL_COUNT,
    least: Math.floor(low * ROLL_COUNT + 1e-6),
    most: Math.ceil(high * ROLL_COUNT - 1e-6),
    rolls: Math.max(1, Math.round(share * ROLL_COUNT)),
  }));
  const missing = ROLL_COUNT - items.reduce((sum, { rolls }) => sum + rolls, 0);
  const step = Math.sign(missing);
  const cost = ({ wanted, least, most, rolls }: (typeof items)[number]): number => {
    const next = rolls + step;
    return next < 1 ? Infinity : Math.abs(next - wanted) / wanted + (next < least || next > most ? 10 : 0);
  };
  for (let moved = 0; moved < Math.abs(missing); moved++)
    items.reduce((best, item) => (cost(item) < cost(best) ? item : best)).rolls += step;
  return items.map(({ rolls }) => rolls);
}
