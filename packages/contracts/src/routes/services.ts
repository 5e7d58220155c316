import { z } from 'zod';
import { openRound } from '../account.ts';
import { controls, limitsChange, limitUsage, switchChange, switches } from '../controls.ts';
import {
  deadLetterEntry,
  deadLetterPage,
  operatorLogPage,
  operatorLogQuery,
  roundFile,
  stuckRound,
  voidRequest,
} from '../operations.ts';
import { dayTotals, theory } from '../report.ts';
import { type Route } from '../route.ts';
import { posting, statement } from '../statement.ts';
import {
  calendarDate,
  cents,
  currency,
  hex256,
  instant,
  nextCursor,
  pageQuery,
  plainText,
  accountId,
  queryInt,
  slug,
  uuid,
} from '../values.ts';
import { gameParams, PUBLIC_ROUTES as PUBLIC, roundParams } from './public.ts';

/** Names the operator on whose behalf a service is called, percent-encoded, for the operator log. */
export const ACTOR_HEADER = 'banca-actor';

const caller = 'service';
const playerParams = z.object({ playerId: accountId });
const page = z.strictObject(pageQuery);
const playerRoundParams = playerParams.extend(roundParams.shape);

const statementQuery = page.extend({ from: calendarDate.optional(), to: calendarDate.optional() });

export const settlement = z.object({
  roundId: uuid,
  balanceCents: cents,
  settledAt: instant,
  outsideWallet: z
    .object({ paidAt: instant.nullable(), balanceCents: cents.nullable() })
    .optional()
    .describe("For a round played from the operator's own wallet, whose balance is the one to show"),
});
export type Settlement = z.infer<typeof settlement>;

/** On every service's own port. */
export const SERVICE_ROUTES = {
  health: PUBLIC.health,
  ready: { ...PUBLIC.ready, summary: 'The service reaches its database and the bus; otherwise 503' },
  operatorLog: {
    method: 'GET',
    path: '/v1/operator-log',
    caller,
    summary: 'Operator actions, newest first',
    query: operatorLogQuery,
    reply: operatorLogPage,
  },
  deadLetters: {
    method: 'GET',
    path: '/v1/dead-letters',
    caller,
    summary: 'Messages that were set aside, newest first',
    query: page,
    reply: deadLetterPage,
  },
  replayDeadLetter: {
    method: 'POST',
    path: '/v1/dead-letters/{id}/replay',
    caller,
    summary: 'Publish a dead letter again on its own topic',
    refusals: ['NOT_FOUND', 'PAYLOAD_TOO_LARGE'],
    params: z.object({ id: uuid }),
    reply: deadLetterEntry,
  },
} as const satisfies Record<string, Route>;

export const WALLET_ROUTES = {
  deposit: { ...PUBLIC.deposit, caller, params: playerParams },
  withdraw: { ...PUBLIC.withdraw, caller, params: playerParams },
  player: { ...PUBLIC.player, caller, params: playerParams, query: undefined },
  openRounds: {
    method: 'GET',
    path: '/v1/open-rounds',
    caller,
    summary: 'Rounds that have held a stake since before a given time',
    query: z.strictObject({ game: slug, before: instant, cursor: uuid.optional() }),
    reply: z.object({ rounds: z.array(openRound), currency, nextCursor }),
  },
  settlements: {
    method: 'POST',
    path: '/v1/settlements/lookup',
    caller,
    summary: 'Which of these rounds are settled',
    body: z.strictObject({ roundIds: z.array(uuid).max(200) }),
    reply: z.object({ settlements: z.array(settlement), currency }),
  },
  statement: {
    method: 'GET',
    path: '/v1/players/{playerId}/statement',
    caller,
    summary: "A player's postings and totals, for all time unless days are given",
    params: playerParams,
    query: statementQuery,
    reply: statement,
  },
  postings: {
    method: 'GET',
    path: '/v1/players/{playerId}/postings',
    caller,
    summary: "A page of a player's postings, newest first, without the statement's totals",
    params: playerParams,
    query: statementQuery.extend({ limit: queryInt(1, 5000).default(1000) }),
    reply: statement.pick({ postings: true, currency: true, nextCursor: true }),
  },
  roundMoney: {
    method: 'GET',
    path: '/v1/players/{playerId}/rounds/{roundId}/postings',
    caller,
    summary: 'What is posted and what is held for a round',
    params: playerRoundParams,
    query: z.strictObject({ createdAt: instant.describe("The round's, which bounds the search") }),
    reply: z.object({ postings: z.array(posting), reservedCents: cents, currency }),
  },
  refundRound: {
    method: 'POST',
    path: '/v1/players/{playerId}/rounds/{roundId}/refund',
    caller,
    summary: 'Give back all that an unsettled round cost, and never pay it',
    params: playerRoundParams,
    body: voidRequest,
    refusals: ['ROUND_NOT_SET_ASIDE'],
    reply: z.object({ refundedCents: cents, currency }),
  },
  switchedOff: {
    method: 'POST',
    path: '/v1/switches/history/lookup',
    caller,
    summary: 'When a title was switched off for each of these players, since a given time',
    body: z.strictObject({ game: slug, since: instant, playerIds: z.array(accountId).max(1000) }),
    reply: z.object({
      periods: z.array(z.object({ playerIds: z.array(accountId), from: instant, until: instant.nullable() })),
    }),
    timeoutMs: 2000,
  },
  dayTotals: {
    method: 'GET',
    path: '/v1/days/{date}',
    caller,
    summary: "One day's settled and open rounds by title, and its ledger totals",
    params: z.object({ date: calendarDate }),
    reply: dayTotals,
    timeoutMs: 60_000,
  },
  controls: {
    method: 'GET',
    path: '/v1/players/{playerId}/controls',
    caller,
    summary: "A player's switch, limits and self-exclusion",
    params: playerParams,
    reply: controls,
  },
  limitUsage: {
    method: 'GET',
    path: '/v1/players/{playerId}/limits/usage',
    caller,
    summary: 'How much of each limit is used, and when that resets',
    params: playerParams,
    reply: limitUsage,
  },
  setLimits: {
    method: 'PUT',
    path: '/v1/players/{playerId}/limits',
    caller,
    summary: 'Change the limits named: tighter at once, looser after 24 hours',
    params: playerParams,
    body: limitsChange,
    refusals: ['LIMITS_CHANGED'],
    reply: controls,
  },
  tightenLimits: {
    method: 'PUT',
    path: '/v1/players/{playerId}/limits/tighter',
    caller,
    summary: "Tighten the limits named and loosen none, for a player's own request",
    params: playerParams,
    body: limitsChange,
    refusals: ['LOOSENING_NOT_ALLOWED', 'LIMITS_CHANGED'],
    reply: controls,
  },
  switchPlayer: {
    method: 'PUT',
    path: '/v1/players/{playerId}/switch',
    caller,
    summary: 'Switch a player on or off',
    params: playerParams,
    body: switchChange,
    reply: controls,
  },
  switches: { method: 'GET', path: '/v1/switches', caller, summary: 'What is switched off', reply: switches },
  switchAll: {
    method: 'PUT',
    path: '/v1/switch',
    caller,
    summary: 'Switch all play on or off',
    body: switchChange,
    reply: switches,
  },
  switchGame: {
    method: 'PUT',
    path: '/v1/games/{game}/switch',
    caller,
    summary: 'Switch a title on or off',
    params: gameParams,
    body: switchChange,
    reply: switches,
  },
} as const satisfies Record<string, Route>;

export const SEED_ROUTES = {
  seed: { ...PUBLIC.seed, caller, path: '/v1/players/{playerId}/seed', params: playerParams },
  rotate: { ...PUBLIC.rotate, caller, path: '/v1/players/{playerId}/seed/rotation', params: playerParams },
  revealedSeed: {
    ...PUBLIC.revealedSeed,
    caller,
    path: '/v1/players/{playerId}/seeds/{hash}',
    params: playerParams.extend({ hash: hex256 }),
  },
} as const satisfies Record<string, Route>;

export const stuckQuery = z.strictObject({ olderThanSeconds: queryInt(0, 86_400 * 365).default(30) });
export const stuckRounds = z.object({ rounds: z.array(stuckRound) });

/** On each title's service. */
export const TITLE_ROUTES = {
  game: {
    method: 'GET',
    path: '/v1/game',
    caller,
    summary: PUBLIC.game.summary,
    query: PUBLIC.game.query.omit({ currency: true }),
    reply: PUBLIC.game.reply,
  },
  history: {
    ...PUBLIC.history,
    refusals: [],
    caller,
    path: '/v1/players/{playerId}/rounds',
    params: playerParams,
    query: PUBLIC.history.query.omit({ game: true }),
  },
  round: {
    ...PUBLIC.round,
    caller,
    path: '/v1/players/{playerId}/rounds/{roundId}',
    params: playerRoundParams,
  },
  verification: {
    ...PUBLIC.verification,
    caller,
    path: '/v1/players/{playerId}/rounds/{roundId}/verification',
    params: playerRoundParams,
  },
  findRound: {
    method: 'GET',
    path: '/v1/rounds/{roundId}',
    caller,
    summary: "Any player's round, with its bet",
    refusals: ['ROUND_NOT_FOUND'],
    params: roundParams,
    reply: roundFile,
  },
  theory: {
    method: 'GET',
    path: '/v1/theory',
    caller,
    summary: 'The RTP and deviation of rounds played under a maths version between two times',
    query: z.strictObject({ mathVersion: plainText(128), startsAt: instant, endsAt: instant }),
    reply: theory,
  },
  stuckRounds: {
    method: 'GET',
    path: '/v1/stuck-rounds',
    caller,
    summary: 'Up to 1,000 rounds that are overdue for their next step',
    query: stuckQuery,
    reply: stuckRounds,
  },
  driveRound: {
    method: 'POST',
    path: '/v1/rounds/{roundId}/drive',
    caller,
    summary: "Send a round's last message again, or apply its overdue expiry",
    refusals: ['ROUND_NOT_FOUND'],
    params: roundParams,
    reply: roundFile,
  },
  voidRound: {
    method: 'POST',
    path: '/v1/rounds/{roundId}/void',
    caller,
    summary: 'Record a round as void, once the wallet has refunded it',
    refusals: ['ROUND_NOT_FOUND', 'ROUND_NOT_SET_ASIDE'],
    params: roundParams,
    body: voidRequest,
    reply: roundFile,
  },
} as const satisfies Record<string, Route>;
