import {
  COINS_PER_STAKE,
  PAYING_SYMBOLS,
  REEL_COUNT,
  type ReelSetFile,
  reelSetFile,
  SYMBOLS,
  type SymbolName,
} from './schemas.ts';
import { below, describeIssues, MathsError, seededWords, type Words } from 'banca/sdk';
import { SCATTER } from './counts.ts';
import { meanBonusCoins } from './exact/bonus-game.ts';
import { symbolWays, totalWays } from './exact/convolution.ts';
import { figuresOf } from './exact/figures.ts';
import { type Maths, readMaths } from './maths.ts';
import { NUDGE_FROM } from './nudge.ts';
import { publishedFigures } from './publishable.ts';
import { FIRST_BAND, payOf, TOP_BAND } from './pay-anywhere.ts';
import { type Reel, readReel } from './reels.ts';

/** All of a reel set but its strips. */
export type Design = Omit<ReelSetFile, 'reels' | 'bonusReels'>;

const designFile = reelSetFile.partial({ reels: true, bonusReels: true });

/** Takes a whole reel set too, and drops its strips. */
export function readDesign(input: unknown): Design {
  const parsed = designFile.safeParse(input);
  if (!parsed.success) throw new MathsError(describeIssues(parsed.error, 'the design'));
  const { reels: _reels, bonusReels: _bonusReels, ...design } = parsed.data;
  return design;
}

export const SHIPPED_SEED = 'paulista';

/** The game that the search aims at. Shares are of the RTP. */
const BONUS_SHARE = 0.25;
const BONUS_ONE_IN = 150;
const SYMBOL_SHARES = [0.14, 0.16, 0.25, 0.45];
const RAREST_PAY_ONE_IN = 250_000;
const LOWEST_HIT_RATE = 0.25;
const CLOSE_ENOUGH = 0.00003;
const ATTEMPTS = 10;

/** A strip before the search: for each of SYMBOLS, the lengths of its runs. Runs make the large counts. */
type Mix = readonly (readonly number[])[];
const singles = (stops: number): number[] => new Array<number>(stops).fill(1);
const BASE_MIX: Mix = [[2, 1], [2, 1, 1], [2, 2, 1, 1], [2, 2, ...singles(4)], singles(18), [1]];
const BONUS_MIX: Mix = [[3], [3, 1], [3, 2], [3, 2, 2, 1], singles(20), []];

function shuffledReels(mix: Mix, words: Words): Reel[] {
  return Array.from({ length: REEL_COUNT }, () => {
    const runs: SymbolName[][] = [];
    SYMBOLS.forEach((name, symbol) => {
      for (const length of mix[symbol] ?? []) {
        runs.splice(below(words, runs.length + 1), 0, new Array<SymbolName>(length).fill(name));
      }
    });
    return readReel(runs.flat());
  });
}

/** Moves one stop, or gives it another symbol. A strip stays within two stops of its mix, so the reels stay alike. */
function mutate(reels: readonly Reel[], mix: Mix, words: Words): readonly Reel[] {
  const index = below(words, reels.length);
  const strip = [...(reels[index]?.strip ?? [])];
  const [taken = 'NUMERO'] = strip.splice(below(words, strip.length), 1);
  const put = below(words, 3) === 0 ? (SYMBOLS[below(words, SYMBOLS.length)] ?? taken) : taken;
  strip.splice(below(words, strip.length + 1), 0, put);
  const nearMix = SYMBOLS.every((name, symbol) => {
    const stops = strip.filter((other) => other === name).length;
    const usual = mix[symbol]?.reduce((sum, length) => sum + length, 0) ?? 0;
    return stops > 0 === usual > 0 && (name === 'NUMERO' || Math.abs(stops - usual) <= 2);
  });
  return nearMix ? reels.with(index, readReel(strip)) : mutate(reels, mix, words);
}

/** Hill climbing: keeps each change that does no harm, until the cost is low enough or the steps run out. */
function climb(
  mix: Mix,
  words: Words,
  { steps, goal }: { steps: number; goal: number },
  costOf: (reels: readonly Reel[]) => number,
): readonly Reel[] {
  let best: readonly Reel[] = shuffledReels(mix, words);
  let bestCost = costOf(best);
  for (let step = 0; step < steps && bestCost > goal; step++) {
    const reels = mutate(best, mix, words);
    const cost = costOf(reels);
    if (cost <= bestCost) [best, bestCost] = [reels, cost];
  }
  return best;
}

function chanceFrom(ways: number[], count: number): number {
  const sum = (from: number): number => ways.slice(from).reduce((total, own) => total + own, 0);
  return sum(count) / sum(0);
}

function miss(value: number, target: number): number {
  const error = value / target - 1;
  return error * error;
}

/** Judges each symbol alone, which is quick, and slightly overrates nudges. The bonus makes up the difference. */
function baseCost(maths: Maths, reels: readonly Reel[]): number {
  const gridCoins = maths.file.rtp * (1 - BONUS_SHARE) * COINS_PER_STAKE;
  let cost = miss(chanceFrom(symbolWays(reels, SCATTER), maths.file.bonusTriggerCount), 1 / BONUS_ONE_IN);
  PAYING_SYMBOLS.forEach((_, symbol) => {
    const ways = symbolWays(reels, symbol);
    const stuck = symbolWays(
      reels,
      symbol,
      (reel, stop) => reel.next[stop] !== symbol || reel.top[stop] === symbol,
    );
    const nudged =
      ((ways[NUDGE_FROM] ?? 0) - (stuck[NUDGE_FROM] ?? 0)) * payOf(maths.pays, symbol, FIRST_BAND);
    const coins = ways.reduce((sum, own, count) => sum + own * payOf(maths.pays, symbol, count), nudged);
    cost += miss(coins / totalWays(reels), gridCoins * (SYMBOL_SHARES[symbol] ?? 0));
    cost += miss(Math.min(chanceFrom(ways, TOP_BAND) * RAREST_PAY_ONE_IN, 1), 1);
  });
  return cost;
}

function attempt(design: Design, words: Words): ReelSetFile {
  const stripsOf = (reels: readonly Reel[]): SymbolName[][] => reels.map((reel) => [...reel.strip]);
  const start = stripsOf(shuffledReels(BONUS_MIX, words));
  const blank = readMaths({ ...design, reels: start, bonusReels: start });

  const reels = climb(BASE_MIX, words, { steps: 4000, goal: 0.0002 }, (tried) => baseCost(blank, tried));
  const { best, bonusProbability } = figuresOf({ ...blank, reels });
  const wanted = design.rtp - best.parts.base - best.parts.nudge;
  const bonusReels = climb(BONUS_MIX, words, { steps: 2000, goal: CLOSE_ENOUGH }, (tried) =>
    Math.abs((bonusProbability * meanBonusCoins({ ...blank, bonusReels: tried })) / COINS_PER_STAKE - wanted),
  );
  return { ...design, reels: stripsOf(reels), bonusReels: stripsOf(bonusReels) };
}

function flawOf(file: ReelSetFile): string | null {
  try {
    const { best, pays } = publishedFigures(readMaths(file));
    if (best.hitRate < LOWEST_HIT_RATE) return 'fewer than one round in four wins';
    const impossible = pays.find((pay) => pay.probability === 0);
    return impossible ? `${impossible.label} cannot occur` : null;
  } catch (error) {
    if (error instanceof MathsError) return error.message;
    throw error;
  }
}

/** Finds strips that give a design its RTP: first the base reels, then bonus reels that make up the rest. */
export function searchStrips(
  design: Design,
  seed: string,
  onFlaw: (flaw: string) => void = () => {},
): ReelSetFile {
  let flaw: string | null = null;
  for (let tried = 0; tried < ATTEMPTS; tried++) {
    const file = attempt(design, seededWords(`${seed}:${tried}`));
    flaw = flawOf(file);
    if (flaw === null) return file;
    onFlaw(flaw);
  }
  throw new MathsError(`no strips were found in ${ATTEMPTS} attempts; in the last, ${flaw}`);
}
