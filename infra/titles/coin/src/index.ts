/* A title from outside, for tests: it has a table, a route and a refusal code of its own, and no screen. */

import { defineTitle, mathVersionOf, ONLY_VARIANT, z } from 'banca/sdk';
import { ROUTES } from './routes.ts';
import { REFUSALS, rules } from './rules.ts';

const rtpOf = (file: unknown): number => rules.readMaths(file).payCents / 200;
const shipped = { payCents: 190 };

export default defineTitle({
  banca: '^1.1.0',
  rules,
  maths: [shipped],
  describe: ([{ file }]) => ({ rules: ['Heads wins.'], stakesCents: [100], rtp: rtpOf(file) }),
  api: {
    exampleBet: { stakeCents: 100 },
    result: z.object({ heads: z.boolean() }),
    refusals: REFUSALS,
    routes: ROUTES,
  },
  study: {
    game: rules.id,
    shipped: { [ONLY_VARIANT]: shipped },
    strategies: { toss: 'Tosses the coin' },
    usualRounds: 100_000,
    parSheet(file) {
      const rtp = rtpOf(file);
      const heads = { label: 'Heads', multiple: 2 * rtp, probability: 0.5 };
      return {
        game: rules.id,
        variant: ONLY_VARIANT,
        mathVersion: mathVersionOf(ONLY_VARIANT, file),
        rtp,
        parts: { heads: rtp },
        hitRate: 0.5,
        standardDeviation: rtp,
        topPrize: heads,
        pays: [heads],
        figures: {},
      };
    },
    player(file) {
      const maths = rules.readMaths(file);
      const input = { bet: { stakeCents: 100 }, basis: null, draw: null };
      return {
        stakeCents: 100,
        expectedRtp: [rtpOf(file), rtpOf(file)],
        play: (words) => ({
          wageredCents: 100,
          winCents: rules.payout(maths, rules.open(maths, input, [words])),
        }),
      };
    },
  },
  server: () => import('./server.ts'),
});
