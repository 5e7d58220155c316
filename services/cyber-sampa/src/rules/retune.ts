import { checkSolved, RTP_TOLERANCE } from 'banca/sdk';
import { BLANK } from './counts.ts';
import { meanBonusCoins } from './exact/bonus-game.ts';
import { figuresOf } from './exact/figures.ts';
import { type Maths, readMaths } from './maths.ts';
import { type Reel, readReel } from './reels.ts';
import { COINS_PER_STAKE, type ReelSetFile, SYMBOLS } from './schemas.ts';

const MOST_CHANGES = 12;
/** Of the changes whose effect alone was nearest what is now needed, how many are worked out again. */
const SHORTLIST = 40;

interface Change {
  reel: number;
  stop: number;
  symbol: (typeof SYMBOLS)[number];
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
 * The same game at another RTP. It changes one stop of the bonus strips at a time, always the one that comes
 * nearest, so the base game, its pays and the odds of a bonus stay exactly as they are.
 */
export function retune(maths: Maths, rtp: number, name: string): ReelSetFile {
  const { best, bonusProbability } = figuresOf(maths);
  const rtpWith = (bonusReels: readonly Reel[]): number =>
    best.rtp -
    best.parts.bonus +
    (bonusProbability * meanBonusCoins({ ...maths, bonusReels })) / COINS_PER_STAKE;
  let now = { reels: maths.bonusReels, rtp: rtpWith(maths.bonusReels) };
  const start = now;
  const effects = changesTo(start.reels, rtp > start.rtp).map((change) => ({
    change,
    effect: rtpWith(changed(start.reels, change)) - start.rtp,
  }));
  for (let made = 0; made < MOST_CHANGES && Math.abs(now.rtp - rtp) > RTP_TOLERANCE / 2; made++) {
    const from = now;
    const distance = ({ effect }: { effect: number }): number => Math.abs(from.rtp + effect - rtp);
    for (const { change } of effects.toSorted((a, b) => distance(a) - distance(b)).slice(0, SHORTLIST)) {
      const reels = changed(from.reels, change);
      const next = { reels, rtp: rtpWith(reels) };
      if (Math.abs(next.rtp - rtp) < Math.abs(now.rtp - rtp)) now = next;
    }
  }
  checkSolved(now.rtp, rtp);
  return readMaths({ ...maths.file, name, rtp, bonusReels: now.reels.map(({ strip }) => strip) }).file;
}
