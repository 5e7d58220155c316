import {
  amountCents,
  cents,
  gameInfo,
  hex256,
  plainText,
  slug,
  uuid,
  z,
  seriesCatalogue,
  ticketResult,
} from 'banca/sdk';

export const RARITIES = [
  'CONSUMER',
  'INDUSTRIAL',
  'MIL_SPEC',
  'RESTRICTED',
  'CLASSIFIED',
  'COVERT',
  'EXTRAORDINARY',
] as const;
export const ROLL_COUNT = 100_000;

const roll = z
  .int()
  .min(0)
  .max(ROLL_COUNT - 1);

/** At most R$ 10 million. */
const valueCents = cents.max(1_000_000_000);

export const flipItem = z.object({
  id: plainText(64),
  name: plainText(120),
  rarity: z.enum(RARITIES),
  valueCents,
  imageUrl: z
    .string()
    .max(500)
    .regex(/^(\/(?![/\\])|https:\/\/)[!-~]*$/, 'must be a path on this site or an https URL'),
});
export type FlipItem = z.infer<typeof flipItem>;

export const caseItem = flipItem.extend({ isRare: z.boolean(), hashRangeStart: roll, hashRangeEnd: roll });
export type CaseItem = z.infer<typeof caseItem>;

/** A case as it is published: FLIP's maths file. */
export const caseFile = z.strictObject({
  id: slug,
  name: plainText(120),
  priceCents: amountCents,
  items: z.array(caseItem.strict()).min(1).max(200),
});
export type CaseFile = z.infer<typeof caseFile>;

export const flipBet = z.strictObject({
  caseId: plainText(64).describe("The id of one of the game's cases"),
  stakeCents: amountCents.describe("The case's priceCents"),
});
export type FlipBet = z.infer<typeof flipBet>;

export const flipResult = z.object({
  openingId: uuid.describe("The round's id"),
  caseId: slug,
  item: flipItem.describe('The item won; its value is paid as money'),
  roll: roll.describe("The first wheel's roll"),
  serverSeedHash: hex256,
  isFlip: z.boolean().describe('Whether the roll fell on a rare item, so that the second wheel decided'),
  flipRoll: roll.nullable().describe("The second wheel's roll; null without a FLIP"),
  flipItems: z.array(flipItem).describe('The 15 slots of the second wheel, or none'),
  flipSlot: z.int().nullable().describe("The winner's place among flipItems; null without a FLIP"),
  ...ticketResult.shape,
});
export type FlipResult = z.infer<typeof flipResult>;

export const caseInfo = z.object({
  id: slug,
  name: z.string(),
  priceCents: cents,
  mathVersion: z.string(),
  rtp: z.number(),
  flipProbability: z.number(),
  items: z.array(
    caseItem.extend({
      probability: z.number().describe('The real odds of winning the item, over both wheels'),
      flipRangeStart: roll.nullable(),
      flipRangeEnd: roll.nullable(),
    }),
  ),
});
export type CaseInfo = z.infer<typeof caseInfo>;

export const flipInfo = gameInfo.extend({ cases: z.array(caseInfo), ...seriesCatalogue.shape });
export type FlipInfo = z.infer<typeof flipInfo>;
