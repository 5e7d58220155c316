import { z } from 'zod';
import { refusal } from './codes.ts';
import { action, anyBet, fairness, round, spentGrant, stream } from './round.ts';
import {
  amountCents,
  cents,
  currency,
  hex256,
  instant,
  plainText,
  accountId,
  requestId,
  slug,
  uuid,
} from './values.ts';

export const SCHEMA_VERSION = 1;

const messageId = plainText(128);

export const envelope = z.object({
  id: messageId.describe('A request takes a new one each time that it is sent'),
  schemaVersion: z.literal(SCHEMA_VERSION),
  time: instant,
  playerId: accountId,
  game: slug,
  roundId: uuid.describe("The UUIDv5 of the player, the game and the bet's requestId"),
});
export type Envelope = z.infer<typeof envelope>;

/** Every message after a request hands on the request's id, so each retry gets an answer of its own. */
const event = envelope.extend({
  inReplyTo: messageId.describe('The id of the request message being answered'),
});
const moneyEvent = event.extend({ currency });

const purchase = z.object({ debitId: uuid, amountCents });
export type Purchase = z.infer<typeof purchase>;
/** A wallet that knows no grants finds this amount invalid, so it cannot charge a free round as cash. */
const freeStake = z.literal(0).meta({ description: 'Only with grantId', 'x-needs-operator-settings': true });
const streams = z.array(stream).max(4);

export const TOPICS = {
  'round.requested': {
    from: 'gateway',
    to: 'title',
    summary: 'A bet, under a requestId that the caller chose',
    schema: envelope
      .extend({
        requestId,
        currency,
        bet: z
          .looseObject({})
          .describe(
            "stakeCents, the title's own fields and, if wanted, a grantId and the mathVersion that the player saw",
          ),
      })
      .strict(),
  },
  'stake.requested': {
    from: 'title',
    to: 'wallet',
    summary: 'The bet is valid and priced; its maths version is fixed',
    schema: moneyEvent.extend({
      amountCents: z.union([amountCents, freeStake]),
      grantId: spentGrant,
      bet: anyBet.optional().describe("Of a free round, to be compared with the grant's"),
      mathVersion: plainText(128),
      streams,
      expiresAt: instant
        .optional()
        .describe('After this the wallet refuses the stake, unless it holds it already'),
      maxWinCents: cents.optional().describe('The wallet pays the round no more than this'),
    }),
  },
  'stake.reserved': {
    from: 'wallet',
    to: 'seed',
    summary: 'The stake is held',
    schema: moneyEvent.extend({
      amountCents,
      grantId: uuid.optional().describe('A grant pays the amount, and no money is held'),
      balanceCents: cents,
      streams,
    }),
  },
  'stake.refused': {
    from: 'wallet',
    to: 'title',
    summary: 'The stake was not held and never will be, or was given back by a void',
    schema: event.extend({ refusal }),
  },
  'roll.generated': {
    from: 'seed',
    to: 'title',
    summary: "The nonce is spent: the round's digest, then one for each stream",
    schema: moneyEvent.extend({ fairness, digests: z.array(hex256).min(1), balanceCents: cents }),
  },
  'round.offered': {
    from: 'title',
    to: 'gateway',
    summary: 'The round waits for a choice',
    schema: moneyEvent.extend({ round }),
  },
  'action.requested': {
    from: 'gateway',
    to: 'title',
    summary: "One of the round's offers, under a requestId of its own",
    schema: envelope.extend({ requestId, action }).strict(),
  },
  'purchase.requested': {
    from: 'title',
    to: 'wallet',
    summary: 'One attempt to hold the cost of a paid action',
    schema: moneyEvent.extend(purchase.shape),
  },
  'purchase.reserved': {
    from: 'wallet',
    to: 'title',
    summary: 'The cost is held',
    schema: moneyEvent.extend({ ...purchase.shape, balanceCents: cents }),
  },
  'purchase.refused': {
    from: 'wallet',
    to: 'title',
    summary: 'The cost was not held; the offer stands',
    schema: event.extend({ debitId: uuid, refusal }),
  },
  'zball.debited': {
    from: 'title',
    to: 'wallet',
    summary: 'The number is marked, so its cost is posted; identical on redelivery',
    schema: moneyEvent.extend({ ...purchase.shape, number: z.int().min(1).max(90) }),
  },
  'round.resolved': {
    from: 'title',
    to: 'wallet',
    summary: "The win, the round's purchases and the player's view",
    schema: moneyEvent.extend({
      winCents: cents,
      purchases: z.array(purchase),
      round,
      requestId: requestId.optional().describe("The bet's, for the feed"),
    }),
  },
  'round.settled': {
    from: 'wallet',
    to: 'gateway',
    summary: 'Debits are posted and the win is credited; the whole round',
    schema: moneyEvent.extend({ round }),
  },
  'round.refused': {
    from: 'title',
    to: 'gateway',
    summary: 'The bet was refused and moved no money',
    schema: event.extend({ refusal }),
  },
  'action.refused': {
    from: 'title',
    to: 'gateway',
    summary: 'The action was refused and moved no money',
    schema: event.extend({ refusal }),
  },
} as const;

export type Topic = keyof typeof TOPICS;
export type Payload<T extends Topic> = z.infer<(typeof TOPICS)[T]['schema']>;
export type Message<T extends Topic = Topic> = { [K in T]: { topic: K; payload: Payload<K> } }[T];

export const DEAD_LETTER_TOPIC = 'dead.letters';

export const deadLetter = z.object({
  id: uuid,
  schemaVersion: z.literal(SCHEMA_VERSION),
  time: instant,
  service: slug,
  topic: z.string(),
  position: z.string().describe('partition:offset in the original topic'),
  cause: z.string(),
  keyBase64: z.string(),
  valueBase64: z.string(),
  truncated: z.boolean(),
});
export type DeadLetter = z.infer<typeof deadLetter>;

export const TOPIC_NAMES: readonly string[] = [...Object.keys(TOPICS), DEAD_LETTER_TOPIC];
