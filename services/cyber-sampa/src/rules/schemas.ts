import {
  amountCents,
  cents,
  currency,
  gameInfo,
  slug,
  uuid,
  z,
  seriesCatalogue,
  ticketResult,
} from 'banca/sdk';

export const PAYING_SYMBOLS = ['7', 'BAR', 'BUZINA', 'ENGRENAGEM'] as const;
/** `NUMERO` is the blank, and `BONUS` the scatter. */
export const SYMBOLS = [...PAYING_SYMBOLS, 'NUMERO', 'BONUS'] as const;
export type SymbolName = (typeof SYMBOLS)[number];

export const REEL_COUNT = 6;
export const ROW_COUNT = 5;
export const COINS_PER_STAKE = 10;

const symbol = z.enum(SYMBOLS);
const payingSymbol = z.enum(PAYING_SYMBOLS);
const coins = z.int().min(0);
const reel = z
  .int()
  .min(0)
  .max(REEL_COUNT - 1);
const stops = z
  .array(z.int().min(0))
  .length(REEL_COUNT)
  .describe("Each reel's strip position in the top row");
const grid = z
  .array(z.array(symbol).length(ROW_COUNT))
  .length(REEL_COUNT)
  .describe('Reels from the left, each from the top');

const strips = z
  .array(
    z
      .array(symbol)
      .min(ROW_COUNT + 1)
      .max(40),
  )
  .length(REEL_COUNT);
const pay = z.int().min(1).max(50_000);
const bands = z.strictObject({ 8: pay, 9: pay, 10: pay, 11: pay, 12: pay, 13: pay });
const paytable = z
  .record(payingSymbol, bands)
  .describe('Symbol, then count, to coins; 13 stands for 13 or more');

/** Cyber Sampa's maths file. */
export const reelSetFile = z.strictObject({
  name: slug,
  rtp: z
    .number()
    .min(0.85)
    .lt(1)
    .describe('What best play must return, within 0.0005; holds are priced at it'),
  stakesCents: z
    .array(z.int().min(COINS_PER_STAKE).max(100_000_000).multipleOf(COINS_PER_STAKE))
    .min(1)
    .max(50),
  maxWinMultiple: z.int().min(1).max(100_000),
  bonusTriggerCount: z
    .int()
    .min(1)
    .max(REEL_COUNT * ROW_COUNT),
  paytable,
  reels: strips,
  bonusReels: strips,
});
export type ReelSetFile = z.infer<typeof reelSetFile>;

/** The rules judge the reels in `holds`, so that each mistake gets its own code. */
export const cyberSampaBet = z.strictObject({
  stakeCents: amountCents.describe("One of the game's stakesCents; it sets the coin, also in a held spin"),
  holds: z
    .array(z.int())
    .max(64)
    .optional()
    .describe('Reels to keep, 0 to 5; absent or empty for a plain spin'),
  basisRoundId: uuid.nullable().optional().describe("The quote's basisRoundId"),
  costCents: cents.optional().describe("The quote's costCents"),
});
export type CyberSampaBet = z.infer<typeof cyberSampaBet>;

export const payAnywhereWin = z.object({
  symbol: payingSymbol,
  count: z.int(),
  payout: coins,
  positions: z.array(z.array(z.int()).length(2)).describe('Each as [reel, row]'),
});
export type PayAnywhereWin = z.infer<typeof payAnywhereWin>;

export const nudgeOffer = z.object({
  reel,
  symbol: payingSymbol,
  reason: z.string(),
  current_count: z.int(),
  after_nudge_count: z.int(),
  total_win_after: coins.describe("The grid's total_win if this nudge is taken"),
});
export type NudgeOffer = z.infer<typeof nudgeOffer>;

export const bonusSpin = z.object({
  spin_num: z.int().min(1),
  stops,
  reel_config: grid,
  winning_symbols: z.record(z.string(), z.int()).describe('Symbol to count, for each symbol that pays'),
  spin_multiplier: z.int(),
  accumulated_multiplier: z.int(),
  base_payout: coins,
  final_payout: coins,
});
export type BonusSpin = z.infer<typeof bonusSpin>;

export const bonusSession = z.object({
  num_spins: z.int(),
  spins: z.array(bonusSpin),
  total_bonus_win: coins,
});
export type BonusSession = z.infer<typeof bonusSession>;

/** Every pay is in coins; a coin is worth `coin_cents`. */
export const cyberSampaResult = z.object({
  spin_result: z.object({
    reel_config: grid.describe('The grid as it now stands: after the nudge, once one is taken'),
    pay_anywhere_wins: z.array(payAnywhereWin),
    nudge_offers: z
      .array(nudgeOffer)
      .describe("What the landed grid offered; the round's offers say what is still open"),
    total_win: coins.describe('Of this grid alone'),
    bonus_triggered: z.boolean().describe('Judged on the grid as it landed'),
  }),
  bonus_session: bonusSession.nullable().describe('Null without a bonus, and while a nudge is on offer'),
  stops,
  landed_stops: stops.describe('The stops before the nudge'),
  landed_reel_config: grid.describe('The grid before the nudge'),
  nudged_reel: reel.nullable(),
  held_reels: z.array(reel),
  basis_round_id: uuid.nullable().describe('The round that the held reels came from'),
  coin_cents: cents,
  total_coins: coins.describe('The grid and the bonus shown, after the cap'),
  capped: z.boolean(),
  ...ticketResult.shape,
});
export type CyberSampaResult = z.infer<typeof cyberSampaResult>;

export const cyberSampaInfo = gameInfo.extend({
  mathVersion: z.string(),
  reels: strips,
  bonusReels: strips,
  paytable,
  coinsPerStake: z.int(),
  maxWinMultiple: z.int(),
  capProbability: z.number().optional().describe('That a plain spin pays the cap, with the best nudge'),
  bonusTriggerCount: z.int(),
  bonusSpins: z.int(),
  bonusMultipliers: z
    .record(z.string(), z.int())
    .describe("A bonus spin's largest winning count, to what it adds"),
  rtpWorstNudge: z.number(),
  rtpParts: z.object({ base: z.number(), nudge: z.number(), bonus: z.number() }),
  hitRate: z.number(),
  nudgeProbability: z.number(),
  bonusProbability: z.number(),
  odds: z.array(z.object({ label: z.string(), multiple: z.number(), probability: z.number() })),
  ...seriesCatalogue.shape,
});
export type CyberSampaInfo = z.infer<typeof cyberSampaInfo>;

export const quotes = z.object({
  basisRoundId: uuid.nullable(),
  currency,
  quotes: z.array(z.object({ holds: z.array(z.int()), costCents: cents })),
});
export type Quotes = z.infer<typeof quotes>;
