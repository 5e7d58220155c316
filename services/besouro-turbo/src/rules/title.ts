import { MathsError, type Refusal, refuse, sameJson, type Title, z } from 'banca/sdk';
import { type BesouroBet, type BesouroDraw, besouroBet } from './schemas.ts';
import { type BesouroMaths, readMaths } from './maths.ts';
import { answerOffer, type Play, playScreen, resultOf, winCentsOf } from './play.ts';
import { figuresOf, readPrizeTable } from './prize-table.ts';
import { SHIPPED_MATHS } from './shipped.ts';
import { buildScreen } from './screen.ts';
import { verifyPlay } from './verify.ts';
import { DECLINE, whyNotOffered, zBallCost, zBallOffers } from './z-ball.ts';

export interface BesouroTypes {
  Maths: BesouroMaths;
  Bet: BesouroBet;
  State: Play;
  Memory: never;
  Draw: BesouroDraw;
}

const withTable = z.object({ table: z.looseObject({}) });

export const besouroTurbo: Title<BesouroTypes> = {
  id: 'besouro-turbo',
  name: 'Besouro Turbo',
  betSchema: besouroBet,
  streams: [{ seedSuffix: '_screen', nonceOffset: 0 }],
  readMaths,

  price({ stakesCents }, { stakeCents }): number | Refusal {
    if (stakesCents.includes(stakeCents)) return stakeCents;
    return refuse('INVALID_STAKE', `stakeCents: must be one of ${stakesCents.join(', ')}`);
  },

  open(maths, { bet, draw }, [, screenWords]): Play {
    if (!draw || !screenWords) throw new Error('a round needs its ticket and its screen stream');
    return playScreen(maths, bet.stakeCents, draw, buildScreen(maths.marker, draw, screenWords));
  },

  choices: {
    offers: (_maths, play) =>
      play.ended ? [] : zBallOffers(play.selections, zBallCost(play.zBallPrizeCents)),
    act: (_maths, play, action) => answerOffer(play, action),
    onExpiry: () => DECLINE,
    whyNot: (_maths, play, action) => whyNotOffered(play.screen, action),
  },

  payout: (_maths, play) => winCentsOf(play),
  // Whatever the prize table: the best pattern on each of the four cards, and once more for a Z-Ball.
  maxWinCents: ({ shapes }, bet) => 5 * (shapes[0]?.multiple ?? 0) * bet.stakeCents,
  view: (_maths, play) => resultOf(play),
  exactRtp(maths, record) {
    if (!sameJson(record.maths, SHIPPED_MATHS))
      throw new MathsError("its patterns or stakes are not the title's");
    const table = withTable.safeParse(record.evidence).data?.table;
    if (!table) return null;
    const { rtp, rtpWithoutZBall } = figuresOf(maths, readPrizeTable(maths, table));
    const note = `with every Z-Ball, and ${(rtpWithoutZBall * 100).toFixed(4)}% with none`;
    return { rtp, note, values: { rtpWithoutZBall } };
  },
  verify: verifyPlay,
};
