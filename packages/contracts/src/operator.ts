import { z } from 'zod';
import { DEFAULT_OPERATOR } from './account-id.ts';
import { amountCents, CURRENCY, currency, plainText, slug, TIME_ZONE, timeZone, webUrl } from './values.ts';

export const MAX_SCALE = 100_000;

const operatorCurrency = z.strictObject({
  code: currency,
  scale: z
    .int()
    .min(1)
    .max(MAX_SCALE)
    .default(1)
    .describe("Every stake, price and prize is the title's amount times this"),
});

const outsideWallet = { url: webUrl, timeoutMs: z.int().min(1).max(60_000).optional() };
const ledgerWallet = z.strictObject({ kind: z.literal('ledger') });
const sharedSecretWallet = z.strictObject({ kind: z.literal('softswiss'), ...outsideWallet });
const publicKeyWallet = z.strictObject({
  kind: z.enum(['caleta', 'hub88']),
  ...outsideWallet,
  publicKey: z.string().min(1).max(4096).describe("The operator's RSA public key, as PEM"),
  signingKey: z
    .string()
    .max(4096)
    .optional()
    .describe("The public key of Banca's calls, as PEM. Banca makes it, and ignores one that is sent"),
});

/** With its secret, which only the wallet service ever reads back. */
export const walletSettings = z.discriminatedUnion('kind', [
  ledgerWallet,
  sharedSecretWallet.extend({
    secret: plainText(512).optional().describe('Left out, the one in use is kept'),
  }),
  publicKeyWallet,
]);
export type WalletSettings = z.infer<typeof walletSettings>;

const origin = z
  .string()
  .max(255)
  .refine(
    (text) => /^https?:/.test(text) && URL.canParse(text) && new URL(text).origin === text,
    'must be an origin as browsers send it, such as https://casino.example, with no path',
  );

const playRules = z.strictObject({
  realityCheckSeconds: z
    .int()
    .min(1)
    .max(86_400)
    .optional()
    .describe('How often the games stop to show the time played, wagered and won'),
  sessionClock: z.boolean().optional().describe("Shows the session's length and net result"),
  minRoundMs: z
    .int()
    .min(0)
    .max(60_000)
    .optional()
    .describe("The least time between a player's bets; a sooner one gets ROUND_TOO_SOON"),
  helpUrl: webUrl.optional().describe('Where a player finds help with gambling'),
});

const fields = {
  name: plainText(128),
  currencies: z
    .array(operatorCurrency)
    .min(1)
    .max(50)
    .refine((all) => new Set(all.map(({ code }) => code)).size === all.length, 'must name each currency once')
    .describe('The first is the default'),
  timeZone: timeZone.describe('Where reports, statements and limits cut their days'),
  draw: z.enum(['independent', 'series']),
  seriesSize: z.int().min(1).max(100_000_000),
  seriesPerStake: z
    .int()
    .min(1)
    .max(48)
    .describe(
      "How many series are on sale at once for each stake, so that a title's replicas need not take turns",
    ),
  rtp: z.literal([0.9, 0.94, 0.97]),
  maxWinCents: amountCents.nullable().describe('Maths that can pay more is refused. Null is no limit'),
  origins: z
    .array(origin)
    .max(100)
    .describe('The sites whose pages may call the API, and exchange messages with a framed game'),
  imageOrigins: z
    .array(origin)
    .max(20)
    .describe('The sites, besides `origins`, whose pictures the games may show'),
  rules: playRules,
  rateLimitPerSecond: z
    .int()
    .min(1)
    .max(1_000_000)
    .nullable()
    .describe("Requests to one gateway by all the operator's keys and players together. Null is no limit"),
};

/** A field that is left out keeps its value, which for a new operator is the default. */
export const operatorChange = z
  .strictObject({ ...fields, wallet: walletSettings })
  .partial()
  .required({ name: true });
export type OperatorChange = z.infer<typeof operatorChange>;

/** An operator as every service and every reply sees it: with no secret. */
export const operator = z.object({
  id: slug,
  ...fields,
  rules: z.object(playRules.shape),
  wallet: z.discriminatedUnion('kind', [
    z.object(ledgerWallet.shape),
    z.object(sharedSecretWallet.shape),
    z.object(publicKeyWallet.shape),
  ]),
});
export type Operator = z.infer<typeof operator>;

/** The `default` operator until it is changed, and what a new one starts from. */
export const DEFAULT_SETTINGS = {
  id: DEFAULT_OPERATOR,
  name: 'Banca',
  currencies: [{ code: CURRENCY, scale: 1 }],
  timeZone: TIME_ZONE,
  wallet: { kind: 'ledger' },
  draw: 'independent',
  seriesSize: 1_000_000,
  seriesPerStake: 1,
  rtp: 0.94,
  maxWinCents: null,
  origins: [],
  imageOrigins: [],
  rules: {},
  rateLimitPerSecond: null,
} satisfies Operator;
