import { checkSolved, RTP_TOLERANCE } from 'banca/sdk';
import { BLANK } from './counts.ts';
import { meanBonusCoins } from './exact/bonus-game.ts';
import { figuresOf } from './exact/figures.ts';
import { type Maths, readMaths } from './maths.ts';
import { type Reel, readReel } from './reels.ts';
import { COINS_PER_STAKE, type ReelSetFile, SYMBOLS } from './schemas.ts';

const MOST_CHANGES = 12;
const SHORTLIST = 60;

interface Change {
  reel: number;
  stop: number;
  symbol: (typeof SYMBOLS)[number];
}

interface Tuned {
  reels: readonly Reel[];
  rtp: number;
}

function changed(reels: readonly Reel[], { reel, stop, symbol }: Change): Reel[] {
  return reels.map((each, index) => (index === reel ? readReel(each.strip.with(stop, symbol)) : each));
}

/** Every way to blank one stop, or to fill one blank. */
function changesTo(reels: readonly Reel[], isRaising: boolean): Change[] {
  const symbols = isRaising ? SYMBOLS.slice(0, BLANK) : SYMBOLS.slice(BLANK, BLANK + 1);
  return reels.flatMap(({ top }, reel) =>
    top.flatMap((shown, stop) =>
      (shown === BLANK) === isRaising ? symbols.map((symbol) => ({ reel, stop, symbol })) : [],
    ),
  );
}

/**
 * The same game at another RTP. It changes stops of the bonus strips, each time the one that comes nearest,
 * until one or two more reach the RTP. So the base game, its pays and the odds of a bonus stay exactly as they are.
 */
export function retune(maths: Maths, rtp: number, name: string): ReelSetFile {
  const { best, bonusProbability } = figuresOf(maths);
  const rtpWith = (bonusReels: readonly Reel[]): number =>
    best.rtp -
    best.parts.bonus +
    (bonusProbability * meanBonusCoins({ ...maths, bonusReels })) / COINS_PER_STAKE;
  const start = rtpWith(maths.bonusReels);
  const effects = changesTo(maths.bonusReels, rtp > start).map((change) => ({
    changes: [change],
    effect: rtpWith(changed(maths.bonusReels, change)) - start,
  }));
  const pairs = effects.flatMap((first, index) =>
    effects.slice(0, index).map((second) => ({
      changes: [...first.changes, ...second.changes],
      effect: first.effect + second.effect,
    })),
  );

  /** Works out the candidates whose effect on the first strips was nearest what is now needed, and keeps the best. */
  function nearest(from: Tuned, candidates: typeof effects): Tuned {
    const distance = ({ effect }: { effect: number }): number => Math.abs(from.rtp + effect - rtp);
    return candidates
      .toSorted((a, b) => distance(a) - distance(b))
      .slice(0, SHORTLIST)
      .map(({ changes }) => changes.reduce(changed, from.reels))
      .map((reels) => ({ reels, rtp: rtpWith(reels) }))
      .reduce((kept, next) => (Math.abs(next.rtp - rtp) < Math.abs(kept.rtp - rtp) ? next : kept), from);
  }

  const isClose = (tuned: Tuned): boolean => Math.abs(tuned.rtp - rtp) <= RTP_TOLERANCE / 2;
  let now: Tuned = { reels: maths.bonusReels, rtp: start };
  for (let made = 0; made < MOST_CHANGES && !isClose(now); made++) {
    const single = nearest(now, effects);
    const double = isClose(single) ? single : nearest(now, pairs);
    now = isClose(double) ? double : single;
  }
  checkSolved(now.rtp, rtp);
  return readMaths({ ...maths.file, name, rtp, bonusReels: now.reels.map(({ strip }) => strip) }).file;
}
