import { CURRENCY, Refused } from 'banca/sdk';
import type { Host, TitleServer } from 'banca/sdk/server';
import { figuresOf } from '../rules/exact/figures.ts';
import { quoteHolds } from '../rules/hold.ts';
import { mathsOf } from '../rules/maths.ts';
import { stakeRefusal } from '../rules/price.ts';
import type { CyberSampaTypes } from '../rules/round.ts';
import { ROUTES } from '../rules/routes.ts';
import { loadReelSet } from './reel-set.ts';

export default async function createServer(
  host: Host<CyberSampaTypes>,
): Promise<TitleServer<CyberSampaTypes>> {
  const loaded = await loadReelSet(host);

  host.route(ROUTES.quotes.service, async (call) => {
    const { stakeCents } = call.query;
    const [inPlay] = await call.mathsInPlay();
    const badStake = stakeRefusal(inPlay.maths, stakeCents);
    if (badStake) throw new Refused(badStake);
    const basis = await call.basisOf(call.params.playerId, inPlay);
    return {
      basisRoundId: basis?.roundId ?? null,
      currency: CURRENCY,
      quotes: basis ? quoteHolds(inPlay.maths, basis.memory.stops, stakeCents) : [],
    };
  });

  return {
    maths: [loaded.file],
    // Play and the study then share a file's figures and tables, which are worked out once.
    readMaths: mathsOf,
    theory({ maths }) {
      const { best, worst } = figuresOf(maths);
      return { rtp: { low: worst.rtp, high: best.rtp }, standardDeviation: best.standardDeviation };
    },
  };
}
