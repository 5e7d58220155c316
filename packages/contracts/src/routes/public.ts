import { operator } from '../operator.ts';
import { z } from 'zod';
import {
  balance,
  playerSummary,
  revealedSeed,
  rotation,
  rotationRequest,
  seedState,
  transfer,
  transferRequest,
  withdrawalRequest,
} from '../account.ts';
import { gameInfo } from '../catalogue.ts';
import {
  action,
  anyBet,
  round,
  roundStatus,
  seenMaths,
  seenTable,
  spentGrant,
  verificationRecord,
} from '../round.ts';
import type { Route } from '../route.ts';
import {
  calendarDate,
  currency,
  hex256,
  instant,
  locale,
  nextCursor,
  pageQuery,
  playerId,
  plainText,
  slug,
  uuid,
  webUrl,
} from '../values.ts';

export const playerParams = z.object({ playerId });
export const currencyQuery = z.strictObject({
  currency: currency.optional().describe("The operator's first, if left out"),
});
/** Not strict: these routes took no query in 1.0, and so let any through. */
export const optionalCurrency = z.object(currencyQuery.shape);
export const gameParams = z.object({ game: slug });
export const roundParams = z.object({ roundId: uuid });

export const historyQuery = z.strictObject({
  ...pageQuery,
  status: roundStatus.optional(),
  game: slug.optional(),
  from: calendarDate.optional().describe("The first day of betting, in the operator's time zone"),
  to: calendarDate.optional().describe('The last day'),
});
const unavailable = z.array(slug).optional().describe('Titles that did not answer, and so are left out');
export const history = z.object({ rounds: z.array(round), nextCursor, unavailable });
export type History = z.infer<typeof history>;

const mode = z.enum(['real', 'demo']);
export const launchUrl = z.string().nullable().describe('Null in a session for a title that has no screen');
const session = z.object({ sessionId: uuid, token: z.string(), expiresAt: instant, launchUrl });
export type Session = z.infer<typeof session>;

export const readiness = z.object({ ready: z.boolean(), failing: z.array(z.string()) });
export type Readiness = z.infer<typeof readiness>;

const WALLET_REFUSALS = ['WALLET_UNAVAILABLE', 'WALLET_REFUSED', 'WALLET_SESSION_EXPIRED'] as const;
const DEBIT_REFUSALS = [
  'INSUFFICIENT_FUNDS',
  ...WALLET_REFUSALS,
  'WALLET_LIMIT',
  'PLAY_DISABLED',
  'GAME_DISABLED',
  'PLAYER_DISABLED',
  'SELF_EXCLUDED',
  'STAKE_LIMIT',
  'LOSS_LIMIT',
  'TIME_LIMIT',
] as const;

const transferRoute = {
  method: 'POST',
  caller: 'operator',
  permission: 'transfers',
  params: playerParams,
  body: transferRequest,
  reply: transfer,
  needsIdempotencyKey: true,
} as const;
const playRoute = {
  method: 'POST',
  caller: 'player',
  reply: round,
  needsIdempotencyKey: true,
  mayDefer: true,
} as const;

/** The gateway's routes for sessions, money and play. */
export const PUBLIC_ROUTES = {
  createSession: {
    method: 'POST',
    path: '/v1/sessions',
    caller: 'operator',
    permission: 'sessions',
    summary: 'Open a session for a player',
    description:
      'A player needs no registration. Send the browser to `launchUrl`, or give `token` to a client of your own. A demo gets a new account with play money, which is purged after a day.',
    refusals: ['UNKNOWN_GAME', 'UNKNOWN_CURRENCY', 'SELF_EXCLUDED', 'PLAY_DISABLED'],
    status: 201,
    body: z
      .strictObject({
        playerId: playerId
          .optional()
          .describe('A demo needs none. With one, it is refused to an excluded player'),
        mode: mode.optional(),
        game: slug.optional(),
        locale: locale.optional(),
        returnUrl: webUrl.optional(),
        ...currencyQuery.shape,
        depositUrl: webUrl.optional().describe('Where the games send a player who is short of money'),
      })
      .refine((body) => body.mode === 'demo' || body.playerId !== undefined, {
        path: ['playerId'],
        error: 'is needed unless mode is demo',
      }),
    reply: session,
  },
  endSession: {
    method: 'DELETE',
    path: '/v1/sessions/{sessionId}',
    caller: 'operator',
    permission: 'sessions',
    summary: 'End a session',
    refusals: ['SESSION_NOT_FOUND'],
    params: z.object({ sessionId: uuid }),
  },
  currentSession: {
    method: 'GET',
    path: '/v1/session',
    caller: 'player',
    summary: 'The session that the token belongs to',
    reply: z.object({
      sessionId: uuid,
      playerId,
      mode,
      game: slug.nullable(),
      locale: locale.nullable(),
      returnUrl: z.string().nullable(),
      depositUrl: z.string().nullable(),
      currency,
      operator: operator.pick({
        id: true,
        name: true,
        timeZone: true,
        rules: true,
        origins: true,
        imageOrigins: true,
      }),
    }),
  },
  deployment: {
    method: 'GET',
    path: '/v1/deployment',
    caller: 'anyone',
    summary: 'Whether this is the sandbox',
    reply: z.object({ sandbox: z.boolean() }),
  },
  createVisitor: {
    method: 'POST',
    path: '/v1/sandbox/visitors',
    caller: 'anyone',
    summary: 'In the sandbox alone: a new player with play money',
    status: 201,
    reply: session.extend({ playerId }),
  },
  topUpVisitor: {
    method: 'POST',
    path: '/v1/sandbox/top-ups',
    caller: 'player',
    summary: 'In the sandbox alone: more play money for a visitor',
    refusals: ['NOT_FOUND'],
    reply: transfer,
    needsIdempotencyKey: true,
  },
  deposit: {
    ...transferRoute,
    path: '/v1/players/{playerId}/deposits',
    summary: 'Credit a player',
    refusals: ['BALANCE_LIMIT', 'UNKNOWN_CURRENCY', 'TRANSFERS_NOT_ALLOWED'],
  },
  withdraw: {
    ...transferRoute,
    path: '/v1/players/{playerId}/withdrawals',
    summary: 'Debit a player',
    body: withdrawalRequest,
    refusals: ['INSUFFICIENT_FUNDS', 'UNKNOWN_CURRENCY', 'TRANSFERS_NOT_ALLOWED'],
  },
  player: {
    method: 'GET',
    path: '/v1/players/{playerId}',
    caller: 'operator',
    permission: 'players',
    summary: "A player's balance and open rounds",
    refusals: ['UNKNOWN_CURRENCY'],
    query: optionalCurrency,
    params: playerParams,
    reply: playerSummary,
  },
  games: {
    method: 'GET',
    path: '/v1/games',
    caller: 'anyone',
    summary: 'Every title',
    query: optionalCurrency,
    description: 'A title whose service is down is left out, and named in `unavailable`.',
    reply: z.object({ games: z.array(gameInfo), unavailable }),
  },
  game: {
    method: 'GET',
    path: '/v1/games/{game}',
    caller: 'anyone',
    summary: "A title's rules, stakes, odds and RTP",
    refusals: ['UNKNOWN_GAME', 'NOT_FOUND', 'SERIES_NOT_FOUND'],
    params: gameParams,
    query: optionalCurrency.extend({
      mathVersion: plainText(128)
        .optional()
        .describe("A round's version, to be shown in place of what is on sale"),
      seriesId: slug.optional().describe("With it, the round's series"),
    }),
    reply: gameInfo,
  },
  balance: {
    method: 'GET',
    path: '/v1/balance',
    caller: 'player',
    summary: "The player's money",
    refusals: [...WALLET_REFUSALS, 'PLAYER_DISABLED', 'GAME_DISABLED'],
    reply: balance,
  },
  bet: {
    ...playRoute,
    path: '/v1/rounds',
    summary: 'Place a bet and wait for its answer',
    description:
      'The round comes back `settled`, or `awaiting_action` with its offers. A player has at most one open round in each title.',
    refusals: [
      ...DEBIT_REFUSALS,
      'UNKNOWN_GAME',
      'ROUND_OPEN',
      'INVALID_STAKE',
      'STALE_MATHS',
      'ROUND_TOO_SOON',
      'BET_EXPIRED',
      'ROUND_VOIDED',
      'ROUND_LOST',
      'UNKNOWN_GRANT',
      'GRANT_USED_UP',
      'GRANT_EXPIRED',
      'GRANT_CANCELLED',
      'GRANT_MISMATCH',
    ],
    body: anyBet.extend({
      game: z.string().max(64),
      mathVersion: seenMaths,
      tableVersion: seenTable,
      grantId: spentGrant,
    }),
  },
  act: {
    ...playRoute,
    path: '/v1/rounds/{roundId}/actions',
    summary: "Take one of the round's offers",
    description:
      'The body is one of `offers[].action`, unchanged. A refused action leaves the offer standing.',
    refusals: [
      ...DEBIT_REFUSALS,
      'ROUND_NOT_FOUND',
      'NO_OFFER',
      'ACTION_ALREADY_TAKEN',
      'OFFER_EXPIRED',
      'ACTION_NOT_OFFERED',
    ],
    params: roundParams,
    body: action,
  },
  history: {
    method: 'GET',
    path: '/v1/rounds',
    caller: 'player',
    summary: "The player's rounds, newest first",
    refusals: ['UNKNOWN_GAME'],
    query: historyQuery,
    reply: history,
  },
  round: {
    method: 'GET',
    path: '/v1/rounds/{roundId}',
    caller: 'player',
    summary: 'One round as it now stands',
    refusals: ['ROUND_NOT_FOUND'],
    params: roundParams,
    reply: round,
  },
  verification: {
    method: 'GET',
    path: '/v1/rounds/{roundId}/verification',
    caller: 'player',
    summary: 'A record for banca verify, once the seed is revealed',
    refusals: ['ROUND_NOT_FOUND', 'ROUND_NOT_SETTLED', 'SEED_NOT_REVEALED'],
    params: roundParams,
    reply: verificationRecord,
  },
  seed: {
    method: 'GET',
    path: '/v1/seed',
    caller: 'player',
    summary: 'The commitments, client seed and next nonce',
    reply: seedState,
  },
  rotate: {
    method: 'POST',
    path: '/v1/seed/rotation',
    caller: 'player',
    summary: 'Reveal the server seed and move to the next',
    description: 'Send the `nextServerSeedHash` that was last read. A repeat gets the same answer.',
    refusals: ['STALE_SEED_HASH', 'ROUND_OPEN'],
    body: rotationRequest,
    reply: rotation,
  },
  revealedSeed: {
    method: 'GET',
    path: '/v1/seeds/{hash}',
    caller: 'player',
    summary: 'A seed that has been revealed',
    refusals: ['SEED_NOT_FOUND', 'SEED_NOT_REVEALED'],
    params: z.object({ hash: hex256 }),
    reply: revealedSeed,
  },
  health: {
    method: 'GET',
    path: '/healthz',
    caller: 'anyone',
    summary: 'The process is alive',
    reply: z.object({ alive: z.boolean() }),
  },
  ready: {
    method: 'GET',
    path: '/readyz',
    caller: 'anyone',
    summary: 'A round can be played now; otherwise 503, naming what is down',
    reply: readiness,
  },
  gatewayReady: {
    method: 'GET',
    path: '/readyz/gateway',
    caller: 'anyone',
    summary: 'For load balancers: this gateway can take requests, even if a title is down',
    reply: readiness,
  },
} as const satisfies Record<string, Route>;
