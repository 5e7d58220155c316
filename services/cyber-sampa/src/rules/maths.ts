import { COINS_PER_STAKE, type ReelSetFile, reelSetFile } from './schemas.ts';
import { describeIssues, faultOfIssues, MathsError } from 'banca/sdk';
import { type Counts, countOf, SCATTER } from './counts.ts';
import { type Pays, readPays } from './pay-anywhere.ts';
import { type Reel, readReel } from './reels.ts';

/** A reel set, made ready for play. */
export interface Maths {
  readonly file: ReelSetFile;
  readonly reels: readonly Reel[];
  readonly bonusReels: readonly Reel[];
  readonly pays: Pays;
  readonly capCoins: number;
}

export function readMaths(input: unknown): Maths {
  const parsed = reelSetFile.safeParse(input);
  if (!parsed.success)
    throw new MathsError(describeIssues(parsed.error, 'the reel set'), faultOfIssues(parsed.error));
  const file = parsed.data;
  return {
    file,
    reels: file.reels.map(readReel),
    bonusReels: file.bonusReels.map(readReel),
    pays: readPays(file.paytable),
    capCoins: file.maxWinMultiple * COINS_PER_STAKE,
  };
}

export function triggersBonus(maths: Maths, counts: Counts): boolean {
  return countOf(counts, SCATTER) >= maths.file.bonusTriggerCount;
}

/** Works out something costly the first time that it is asked of an object, and keeps it while that lives. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}

const readOnce = oncePer<object, Maths>(readMaths);

/** The same file gives the same Maths, and with it the tables that were already worked out. */
export function mathsOf(file: unknown): Maths {
  return typeof file === 'object' && file !== null ? readOnce(file) : readMaths(file);
}
