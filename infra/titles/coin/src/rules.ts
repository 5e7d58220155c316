import { below, MathsError, refuserOf, type Title, z } from 'banca/sdk';

const bet = z.strictObject({ stakeCents: z.int().min(1) });
const mathsFile = z.strictObject({ payCents: z.int().min(1).max(199) });

export interface CoinTypes {
  Maths: z.infer<typeof mathsFile>;
  Bet: z.infer<typeof bet>;
  State: { heads: boolean };
  Memory: never;
  Draw: never;
}

export const REFUSALS = {
  ONE_REAL_ONLY: { status: 409, meaning: 'A toss costs one real', on: ['bet'] },
} as const;
const refuse = refuserOf(REFUSALS);

export const rules: Title<CoinTypes> = {
  id: 'coin',
  name: 'Coin',
  betSchema: bet,
  streams: [],
  readMaths(file) {
    const { data } = mathsFile.safeParse(file);
    if (!data) throw new MathsError('payCents must be from 1 to 199');
    return data;
  },
  price: (_maths, { stakeCents }) => (stakeCents === 100 ? 100 : refuse('ONE_REAL_ONLY', 'stake 100')),
  maxWinCents: (maths) => maths.payCents,
  open: (_maths, _input, [words]) => ({ heads: below(words, 2) === 0 }),
  payout: (maths, { heads }) => (heads ? maths.payCents : 0),
  view: (_maths, { heads }) => ({ heads }),
};
