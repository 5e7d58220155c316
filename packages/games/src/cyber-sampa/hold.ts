import type { Quotes } from '@banca/contracts/catalogue';
import { COINS_PER_STAKE, REEL_COUNT, ROW_COUNT } from '@banca/contracts/titles/cyber-sampa';
import { countOf, PAYING_COUNT, SCATTER } from './counts.ts';
import { bonusValue, type Fraction } from './exact/bonus-game.ts';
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
  /** Of an expected win in stakes. */
  denominator: bigint;
}

function holdTable(maths: Maths, held: ReelMask, bonus: Fraction): HoldTable {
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
    denominator: BigInt(totalWays(spinning) * COINS_PER_STAKE) * bonus.denominator,
  };
}

const pricingOf = oncePer((maths: Maths) => {
  const bonus = bonusValue(maths);
  const rtp = millionths(maths.file.rtp);
  return {
    bonus,
    rtp,
    lowest: rtp - millionths(RTP_MARGIN),
    highest: rtp + millionths(RTP_MARGIN),
    allowance: millionths(CAP_ALLOWANCE),
    tables: Array.from({ length: ALL_REELS + 1 }, (_, held) => holdTable(maths, held, bonus)),
  };
});

/** The expected win of a held spin in centavos, cap ignored, as `(grid + bonus) / denominator`. */
function expectedWin(
  maths: Maths,
  stops: Stops,
  held: ReelMask,
  stakeCents: number,
): { grid: bigint; bonus: bigint; denominator: bigint } {
  const { bonus, tables } = pricingOf(maths);
  const table = tables[held];
  if (!table) throw new RangeError(`${held} is not a set of reels`);
  const counts = countsAt(maths.reels, stops, held);
  const coins = table.coins.reduce(
    (sum, byCount, symbol) => sum + (byCount[countOf(counts, symbol)] ?? 0),
    0,
  );
  const stake = BigInt(stakeCents);
  return {
    grid: BigInt(coins) * bonus.denominator * stake,
    bonus: BigInt(table.triggers[countOf(counts, SCATTER)] ?? 0) * bonus.numerator * stake,
    denominator: table.denominator,
  };
}

/** For reports and strategies. No price is worked out from this rounded figure. */
export function expectedWinCents(maths: Maths, stops: Stops, held: ReelMask, stakeCents: number): number {
  const { grid, bonus, denominator } = expectedWin(maths, stops, held, stakeCents);
  return Number(grid + bonus) / Number(denominator);
}

/**
 * The expected win over the stated RTP, to the nearest centavo with halves up, or null for a hold that is
 * not offered. It is all in integers, so that every verifier finds the same price.
 */
export function holdPrice(maths: Maths, stops: Stops, held: ReelMask, stakeCents: number): number | null {
  const { rtp, lowest, highest, allowance } = pricingOf(maths);
  const { grid, bonus, denominator } = expectedWin(maths, stops, held, stakeCents);
  const win = (grid + bonus) * MILLION;
  const perCentavo = denominator * rtp;
  const price = (2n * win + perCentavo) / (2n * perCentavo);
  const paid = price * denominator;
  const fair = price > 0n && win - bonus * allowance >= paid * lowest && win <= paid * highest;
  return fair ? Number(price) : null;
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
