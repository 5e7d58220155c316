import { COINS_PER_STAKE, type Quotes, REEL_COUNT, ROW_COUNT } from './schemas.ts';
import { countOf, PAYING_COUNT, SCATTER } from './counts.ts';
import { bonusValue, meanBonusCoins } from './exact/bonus-game.ts';
import { symbolWays, totalWays } from './exact/convolution.ts';
import { type Maths, oncePer } from './maths.ts';
import { payOf } from './pay-anywhere.ts';
import { ALL_REELS, countsAt, hasReel, type ReelMask, reelsIn, type Stops } from './reels.ts';

export const MAX_HOLDS = REEL_COUNT - 1;

/** No way of playing may return further than this from the stated RTP. */
export const RTP_MARGIN = 0.02;

/**
 * Prices ignore the cap. A reel set is published only if the cap takes less than this share of a bonus's
 * value, and a hold is offered only if it stays inside the margin having lost that share.
 */
export const CAP_ALLOWANCE = 0.0001;

/** As a share of a price: a thousand times the most that working it out in doubles can be off. */
const DOUBT = 1e-12;

const MILLION = 1_000_000n;

function millionths(share: number): bigint {
  return BigInt(Math.round(share * Number(MILLION)));
}

/** What the reels that spin make of those held. A symbol's pay depends on its count alone, so they just add. */
interface HoldTable {
  /** By symbol, then by its count on the held reels: the coins, summed over all ways. */
  coins: number[][];
  /** By the count of held scatters: the ways to trigger the bonus. */
  triggers: number[];
  ways: number;
}

function holdTable(maths: Maths, held: ReelMask): HoldTable {
  const spinning = maths.reels.filter((_, reel) => !hasReel(held, reel));
  const sumOverWays = (symbol: number, of: (count: number) => number): number[] => {
    const ways = symbolWays(spinning, symbol);
    return Array.from({ length: (REEL_COUNT - spinning.length) * ROW_COUNT + 1 }, (_, kept) =>
      ways.reduce((sum, own, landed) => sum + own * of(kept + landed), 0),
    );
  };
  return {
    coins: Array.from({ length: PAYING_COUNT }, (_, symbol) =>
      sumOverWays(symbol, (count) => payOf(maths.pays, symbol, count)),
    ),
    triggers: sumOverWays(SCATTER, (count) => (count >= maths.file.bonusTriggerCount ? 1 : 0)),
    ways: totalWays(spinning),
  };
}

const pricingOf = oncePer((maths: Maths) => {
  const rtp = millionths(maths.file.rtp);
  return {
    bonus: bonusValue(maths),
    bonusCoins: meanBonusCoins(maths),
    rtp,
    stated: Number(rtp) / Number(MILLION),
    tables: Array.from({ length: ALL_REELS + 1 }, (_, held) => holdTable(maths, held)),
  };
});

/** All that a hold's value depends on: over every way that the other reels can land, the coins and the bonuses. */
interface Prospects {
  coins: number;
  triggers: number;
  ways: number;
}

function prospectsOf(maths: Maths, stops: Stops, held: ReelMask): Prospects {
  const table = pricingOf(maths).tables[held];
  if (!table) throw new RangeError(`${held} is not a set of reels`);
  const counts = countsAt(maths.reels, stops, held);
  let coins = 0;
  for (let symbol = 0; symbol < PAYING_COUNT; symbol++)
    coins += table.coins[symbol]?.[countOf(counts, symbol)] ?? 0;
  return { coins, triggers: table.triggers[countOf(counts, SCATTER)] ?? 0, ways: table.ways };
}

/** In centavos, cap ignored. For reports and strategies: it is rounded, and prices are not. */
export function expectedWinCents(maths: Maths, stops: Stops, held: ReelMask, stakeCents: number): number {
  const { coins, triggers, ways } = prospectsOf(maths, stops, held);
  return ((coins + triggers * pricingOf(maths).bonusCoins) * stakeCents) / (ways * COINS_PER_STAKE);
}

/**
 * The expected win over the stated RTP, to the nearest centavo with halves up, or null for a hold that is
 * not offered. It is all in integers, so that every verifier finds the same price.
 */
export function exactHoldPrice(
  maths: Maths,
  stops: Stops,
  held: ReelMask,
  stakeCents: number,
): number | null {
  const { bonus, rtp } = pricingOf(maths);
  const { coins, triggers, ways } = prospectsOf(maths, stops, held);
  // Amounts are in millionths of a centavo, over `denominator`.
  const denominator = BigInt(ways * COINS_PER_STAKE) * bonus.denominator;
  const fromBonus = BigInt(triggers) * bonus.numerator * BigInt(stakeCents);
  const win = (BigInt(coins) * bonus.denominator * BigInt(stakeCents) + fromBonus) * MILLION;
  const perCentavo = denominator * rtp;
  const price = (2n * win + perCentavo) / (2n * perCentavo);
  const paid = price * denominator;
  const margin = millionths(RTP_MARGIN);
  const fair =
    price > 0n &&
    win - fromBonus * millionths(CAP_ALLOWANCE) >= paid * (rtp - margin) &&
    win <= paid * (rtp + margin);
  return fair ? Number(price) : null;
}

/** `exactHoldPrice`, ten times sooner wherever doubles leave no doubt of it: far from a half and from the margin. */
export function holdPrice(maths: Maths, stops: Stops, held: ReelMask, stakeCents: number): number | null {
  const unrounded = expectedWinCents(maths, stops, held, stakeCents) / pricingOf(maths).stated;
  const price = Math.round(unrounded);
  const gap = Math.abs(unrounded - price);
  const isClear = gap < 0.5 - unrounded * DOUBT && gap < price * (RTP_MARGIN - 2 * CAP_ALLOWANCE);
  return isClear ? price : exactHoldPrice(maths, stops, held, stakeCents);
}

/** Every hold of one to five reels that is offered on a grid. */
export function quoteHolds(maths: Maths, stops: Stops, stakeCents: number): Quotes['quotes'] {
  const quotes: Quotes['quotes'] = [];
  for (let held = 1; held < ALL_REELS; held++) {
    const costCents = holdPrice(maths, stops, held, stakeCents);
    if (costCents !== null) quotes.push({ holds: reelsIn(held), costCents });
  }
  return quotes;
}
