import { z } from 'zod';
import { cents, currency, instant } from './values.ts';

export const mathsFigures = z.object({
  variant: z.string().describe('The id of the case, reel set or prize table'),
  name: z.string(),
  mathVersion: z.string().describe('Of a prize table, its tableVersion'),
  priceCents: cents.nullable().describe('Null where there are several stakes'),
  rtp: z.number(),
  lowestRtp: z.number().describe('With the worst choices'),
  hitRate: z.number(),
  topPrizeCents: cents.describe('At the highest stake'),
  topPrizeProbability: z.number(),
  maxWinCents: cents.describe('The most that one round can pay'),
  pays: z.array(z.object({ label: z.string(), multiple: z.number(), probability: z.number() })),
});
export type MathsFigures = z.infer<typeof mathsFigures>;

export const MATHS_WARNINGS = ['REPLACES', 'RENAMES', 'LARGE_PRIZE', 'OFF_PROFILE'] as const;
export type MathsWarning = (typeof MATHS_WARNINGS)[number];

export const mathsReview = z
  .object({
    currency,
    before: z.array(mathsFigures).describe('What it replaces; a prize table may replace one at each stake'),
    after: mathsFigures,
    warnings: z
      .array(z.string())
      .describe(
        "REPLACES what is on sale or queued; RENAMES a case, as a copied sheet would; LARGE_PRIZE; OFF_PROFILE, an RTP that is not the operator's",
      ),
  })
  .describe("What publishing does, in the operator's first currency");
export type MathsReview = z.infer<typeof mathsReview>;

export const fitting = z
  .object({
    writtenTotal: z.number(),
    rows: z.array(z.object({ row: z.int(), label: z.string(), written: z.number(), fitted: z.number() })),
  })
  .describe("Only where a sheet's chances had to move to make whole rolls that add up to 100%");
export type Fitting = z.infer<typeof fitting>;

const actor = z.string().describe('The name of a key, or `(settings)`');

export const listedMaths = mathsFigures.extend({
  status: z.enum(['on_sale', 'queued', 'withdrawn']).describe('A version that another replaced is withdrawn'),
  stakesCents: z.array(cents).optional().describe('Of a prize table: the stakes at which it has this status'),
  by: actor.nullable().describe('Who last published or withdrew it; null for what Banca ships'),
  at: instant.nullable(),
  file: z.looseObject({}).describe("In the title's own amounts. Publishing it again brings the version back"),
});
export type ListedMaths = z.infer<typeof listedMaths>;

export const mathsChange = z.object({
  at: instant,
  actor,
  stakeCents: cents.optional().describe('Of a prize table'),
  before: z.string().nullable(),
  after: z.string().nullable().describe('Null for a withdrawal'),
});
export type MathsChange = z.infer<typeof mathsChange>;

export const mathsList = z.object({
  currency,
  rtp: z.number().describe("The operator's profile"),
  maxWinCents: cents.nullable().describe("The operator's limit"),
  canWithdraw: z.boolean().describe('Whether the title sells several variants at once'),
  versions: z.array(listedMaths),
  history: z.array(mathsChange).describe('Newest first'),
});
export type MathsList = z.infer<typeof mathsList>;

export const withdrawal = z.object({
  variant: z.string(),
  mathVersion: z.string().describe('The version that was on sale'),
});
export type Withdrawal = z.infer<typeof withdrawal>;
