import type { Steps } from 'banca/sdk';
import { addedMultiplier, BONUS_MULTIPLIERS, BONUS_SPINS } from '../bonus.ts';
import { payingOnly } from '../counts.ts';
import { type Maths, oncePer } from '../maths.ts';
import { gridWin, TOP_BAND } from '../pay-anywhere.ts';
import { addTo, Convolution, totalWays } from './convolution.ts';

const MOST_ADDED = BONUS_MULTIPLIERS[TOP_BAND];

/** Far below what a double can tell apart in any figure, and it spares most of the work. */
const NEGLIGIBLE = 1e-19;

interface SpinOutcome {
  coins: number;
  added: number;
  ways: number;
}

export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** The likeliest first. */
const spinOutcomes = oncePer((maths: Maths): SpinOutcome[] => {
  const convolution = new Convolution(maths.bonusReels.map((reel) => reel.windows.map(payingOnly)));
  const ways = convolution.ways();
  const merged = new Map<number, number>();
  const radix = MOST_ADDED + 1;
  convolution.states.forEach((counts, state) => {
    addTo(merged, gridWin(maths.pays, counts) * radix + addedMultiplier(counts), ways[state] ?? 0);
  });
  return [...merged]
    .map(([key, sum]) => ({ coins: Math.floor(key / radix), added: key % radix, ways: sum }))
    .sort((a, b) => b.ways - a.ways);
});

/**
 * A bonus's expected coins, cap ignored. Each spin's win is multiplied by what it adds itself and by what
 * each earlier spin added, and spins are independent.
 */
export function bonusValue(maths: Maths): Fraction {
  let added = 0n;
  let coins = 0n;
  let product = 0n;
  for (const outcome of spinOutcomes(maths)) {
    added += BigInt(outcome.ways * outcome.added);
    coins += BigInt(outcome.ways) * BigInt(outcome.coins);
    product += BigInt(outcome.ways * outcome.added) * BigInt(outcome.coins);
  }
  const ways = BigInt(totalWays(maths.bonusReels));
  const pairs = BigInt((BONUS_SPINS * (BONUS_SPINS - 1)) / 2);
  return {
    numerator: pairs * added * coins + BigInt(BONUS_SPINS) * product * ways,
    denominator: ways * ways,
  };
}

export function meanBonusCoins(maths: Maths): number {
  const { numerator, denominator } = bonusValue(maths);
  return Number(numerator) / Number(denominator);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The probability of each total of a bonus, in coins. Totals past the cap count as the cap. */
export function* bonusTotals(maths: Maths): Steps<Map<number, number>> {
  yield;
  const outcomes = spinOutcomes(maths);
  const unit = outcomes.reduce((divisor, { coins }) => gcd(coins, divisor), maths.capCoins);
  const cap = maths.capCoins / unit;
  const ways = totalWays(maths.bonusReels);
  const steps = outcomes.map(({ coins, added, ways: own }) => ({
    units: coins / unit,
    added,
    chance: own / ways,
  }));

  // By multiplier, then by total in units.
  let rows: (Float64Array | undefined)[] = [Float64Array.of(1)];
  for (let spin = 0; spin < BONUS_SPINS; spin++) {
    const next: typeof rows = [];
    for (const [multiplier, row] of rows.entries()) {
      if (!row) continue;
      yield;
      const totals: number[] = [];
      row.forEach((chance, total) => {
        if (chance > 0) totals.push(total);
      });
      let live: Int32Array = Int32Array.from(totals);
      for (const { units, added, chance } of steps) {
        const target = (next[multiplier + added] ??= new Float64Array(cap + 1));
        live = advance(row, live, chance, units * (multiplier + added), target);
      }
    }
    rows = next;
  }

  const totals = new Map<number, number>();
  for (let total = 0; total <= cap; total++) {
    const chance = rows.reduce((sum: number, row) => sum + (row?.[total] ?? 0), 0);
    if (chance > 0) totals.set(total * unit, chance);
  }
  return totals;
}

/** Adds one outcome to the totals in `live`, and returns those still likely enough for a rarer outcome. */
function advance(
  row: Float64Array,
  live: Int32Array,
  chance: number,
  win: number,
  target: Float64Array,
): Int32Array {
  const cap = target.length - 1;
  let kept = 0;
  for (let index = 0; index < live.length; index++) {
    const total = live[index] ?? 0;
    const mass = (row[total] ?? 0) * chance;
    if (mass < NEGLIGIBLE) continue;
    live[kept++] = total;
    const reached = Math.min(total + win, cap) | 0;
    target[reached] = (target[reached] ?? 0) + mass;
  }
  return live.subarray(0, kept);
}
