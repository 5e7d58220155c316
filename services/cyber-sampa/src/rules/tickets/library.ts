import { DigestWords, sha256Hex, z } from 'banca/sdk';
import { type Bonus, playBonus } from '../bonus.ts';
import type { Counts } from '../counts.ts';
import { type Maths, triggersBonus } from '../maths.ts';
import { nudgeableReels, winAfterNudge } from '../nudge.ts';
import { gridWin } from '../pay-anywhere.ts';
import { countsAt, reelsIn, spin, type Stops } from '../reels.ts';
import { SearchWords } from './search-words.ts';

const SPINS = 1_000_000;
const BONUSES = 200_000;
const GRIDS_KEPT = 8;
const BONUSES_KEPT = 4;
const SPINS_PER_STEP = 20_000;

/** Coins, how often they came up, and the first screens that paid them. */
const entry = z.tuple([z.int().min(0), z.int().min(0), z.array(z.int().min(0)).min(1)]);
export type Entry = z.infer<typeof entry>;

/** A grid is stored as its stops, packed into one number, and a bonus as the key of the words that play it. */
export const library = z.strictObject({
  plain: z.array(entry),
  triggering: z.array(entry),
  bonuses: z.array(entry),
});
export type Library = z.infer<typeof library>;

/** What a grid pays after its nudge, or null if the nudges on offer pay differently. */
export function sureWin(maths: Maths, stops: Stops, counts: Counts): number | null {
  const offered = nudgeableReels(maths, stops, counts);
  if (offered === 0) return Math.min(gridWin(maths.pays, counts), maths.capCoins);
  const [first = 0, ...others] = reelsIn(offered).map((reel) => winAfterNudge(maths, stops, reel));
  return others.every((coins) => coins === first) ? Math.min(first, maths.capCoins) : null;
}

function pack({ reels }: Maths, stops: Stops): number {
  return reels.reduceRight((packed, { top }, reel) => packed * top.length + (stops[reel] ?? 0), 0);
}

export function storedGrid({ reels }: Maths, packed: number): Stops {
  let rest = packed;
  return reels.map(({ top }) => {
    const stop = rest % top.length;
    rest = (rest - stop) / top.length;
    return stop;
  });
}

export function storedBonus(maths: Maths, key: number): Bonus {
  return playBonus(maths, new SearchWords(key));
}

function entryFor(entries: Map<number, Entry>, coins: number): Entry {
  const found = entries.get(coins) ?? [coins, 0, []];
  if (found[2].length === 0) entries.set(coins, found);
  return found;
}

function inOrder(entries: Map<number, Entry>): Entry[] {
  return [...entries.values()].sort(([a], [b]) => a - b);
}

/** Plays the game of chance from the seed, and keeps the first screens of each win. */
export function* makeLibrary(maths: Maths, seed: string): Generator<void, Library> {
  const words = new SearchWords(new DigestWords(sha256Hex(seed)).next());
  const [plain, triggering, bonuses] = [
    new Map<number, Entry>(),
    new Map<number, Entry>(),
    new Map<number, Entry>(),
  ];
  const kept: Stops[] = [];

  function keep(stops: Stops, seen: number): void {
    const counts = countsAt(maths.reels, stops);
    const coins = sureWin(maths, stops, counts);
    if (coins === null) return;
    const found = entryFor(triggersBonus(maths, counts) ? triggering : plain, coins);
    found[1] += seen;
    if (found[2].length === GRIDS_KEPT || found[2].includes(pack(maths, stops))) return;
    found[2].push(pack(maths, stops));
    kept.push(stops);
  }

  for (let spins = 1; spins <= SPINS; spins++) {
    keep(spin(maths.reels, words), 1);
    if (spins % SPINS_PER_STEP === 0) yield;
  }
  // Wins rarer than one in a million are reached by turning one reel of a grid that was kept, and so on from those.
  for (const [index, stops] of kept.entries()) {
    maths.reels.forEach(({ top }, reel) => top.forEach((_, stop) => keep(stops.with(reel, stop), 0)));
    if (index % 100 === 0) yield;
  }
  for (let played = 1; played <= BONUSES; played++) {
    const key = words.next();
    const found = entryFor(bonuses, Math.min(storedBonus(maths, key).coins, maths.capCoins));
    found[1]++;
    if (found[2].length < BONUSES_KEPT) found[2].push(key);
    if ((played * 10) % SPINS_PER_STEP === 0) yield;
  }
  return { plain: inOrder(plain), triggering: inOrder(triggering), bonuses: inOrder(bonuses) };
}
