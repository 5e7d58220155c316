import { amountCents, cents, gameInfo, z } from 'banca/sdk';

export const FACES = 6;

/** Whatever may change between versions belongs here, since old rounds replay under their own file. */
export const mathsFile = z.strictObject({
  stakesCents: z
    .array(amountCents.max(1_000_000).multipleOf(100, 'must be whole reais, so that no prize needs rounding'))
    .min(1)
    .max(50),
  /** A die that shows this or less loses. */
  losingFaces: z
    .int()
    .min(1)
    .max(FACES - 1),
  /** The prize at each step, as a percentage of the stake. */
  ladderPercents: z
    .array(z.int().min(1).max(1_000_000))
    .min(2)
    .max(12)
    .refine(
      (prizes) => prizes.every((prize, at) => prize > (prizes[at - 1] ?? 0)),
      'must rise at every step',
    ),
});
export type Maths = z.infer<typeof mathsFile>;

export const bet = z.strictObject({ stakeCents: amountCents });
export type Bet = z.infer<typeof bet>;

export const result = z.object({
  dice: z.array(z.int()).describe('The dice rolled so far'),
  step: z.int().describe('The highest step reached'),
  prizeCents: cents.describe('What a cash-out pays; zero once a die has lost'),
  ending: z.enum(['lost', 'cashed-out', 'top']).nullable().describe('Null while the player may choose'),
  ladderCents: z.array(cents).describe("Each step's prize at this stake"),
});
export type Result = z.infer<typeof result>;

export const info = gameInfo.extend({
  mathVersion: z.string(),
  losingFaces: z.int(),
  steps: z.array(
    z.object({
      percent: z.int().describe('The prize, as a percentage of the stake'),
      probability: z.number().describe('Of reaching the step'),
      rtp: z.number().describe('For a player who always stops here'),
    }),
  ),
});
export type Info = z.infer<typeof info>;
