import { COINS_PER_STAKE, type CyberSampaInfo, type cyberSampaInfo } from './schemas.ts';
import { BONUS_MULTIPLIERS, BONUS_SPINS } from './bonus.ts';
import { figuresOf } from './exact/figures.ts';
import { MAX_HOLDS } from './hold.ts';
import type { Maths } from './maths.ts';

type OwnInfo = Pick<
  CyberSampaInfo,
  Exclude<keyof typeof cyberSampaInfo.shape, 'game' | 'name' | 'currency' | 'offerTtlSeconds'>
>;

function capOdds(maths: Maths): string {
  const { capProbability } = figuresOf(maths).best;
  if (capProbability === 0) return 'which no plain spin can be expected to reach';
  return `which a plain spin reaches once in ${(1 / capProbability).toLocaleString('en', { maximumSignificantDigits: 3 })}`;
}

export function rulesOf(maths: Maths): string[] {
  const { file } = maths;
  return [
    'Six reels show five symbols each. A symbol pays when it shows 8 times or more, anywhere, and pays add up.',
    `Pays are in coins, and a stake is ${COINS_PER_STAKE} coins. NUMERO is the blank.`,
    'A nudge moves one reel up by one symbol. It is offered where it takes a symbol from 7 to 8 and raises the win. It is free, once a spin, and cannot be declined; on expiry the best is taken.',
    `A held spin is a new round that keeps 1 to ${MAX_HOLDS} reels of the last grid. It costs its expected win divided by the RTP, which may be far more or less than the stake, and has no nudge.`,
    `${file.bonusTriggerCount} or more BONUS on the grid as it lands give ${BONUS_SPINS} free spins. Each winning spin adds to a multiplier, and its win is then multiplied.`,
    `A round pays at most ${file.maxWinMultiple} times the stake, ${capOdds(maths)}.`,
    'The RTP is for the best choice of nudge. A round that is interrupted still ends and is paid.',
  ];
}

/** What `GET /v1/games/cyber-sampa` adds to every title's fields. */
export function describe(maths: Maths, mathVersion: string): OwnInfo {
  const { best, worst, pays, nudgeProbability, bonusProbability } = figuresOf(maths);
  const { stakesCents, reels, bonusReels, paytable, maxWinMultiple, bonusTriggerCount } = maths.file;
  return {
    rules: rulesOf(maths),
    stakesCents,
    rtp: best.rtp,
    mathVersion,
    reels,
    bonusReels,
    paytable,
    coinsPerStake: COINS_PER_STAKE,
    maxWinMultiple,
    capProbability: best.capProbability,
    bonusTriggerCount,
    bonusSpins: BONUS_SPINS,
    bonusMultipliers: BONUS_MULTIPLIERS,
    rtpWorstNudge: worst.rtp,
    rtpParts: best.parts,
    hitRate: best.hitRate,
    nudgeProbability,
    bonusProbability,
    odds: pays,
  };
}
