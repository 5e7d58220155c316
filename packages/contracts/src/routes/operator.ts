import { operator } from '../operator.ts';
import { z } from 'zod';
import { playerSummary } from '../account.ts';
import { controls, limitsChange, limitUsage, switchChange, switches } from '../controls.ts';
import {
  deadLetterEntry,
  deadLetterPage,
  operatorLogPage,
  operatorLogQuery,
  roundFile,
  voidRequest,
} from '../operations.ts';
import { dailyReport } from '../report.ts';
import { verificationRecord } from '../round.ts';
import { type Route } from '../route.ts';
import { posting, statement } from '../statement.ts';
import { calendarDate, cents, locale, pageQuery, uuid } from '../values.ts';
import {
  currencyQuery,
  optionalCurrency,
  gameParams,
  history,
  historyQuery,
  playerParams,
  roundParams,
} from './public.ts';
import { stuckQuery, stuckRounds } from './services.ts';

const caller = 'operator';

const period = currencyQuery.extend({
  from: calendarDate.optional().describe('The first day'),
  to: calendarDate.optional().describe('The last day'),
});
const dialect = {
  locale: locale
    .default('en')
    .describe('pt-BR gives semicolons, decimal commas and a byte-order mark, for a Brazilian spreadsheet'),
  translate: z
    .enum(['true', 'false'])
    .default('false')
    .describe("Headings and codes in the locale's words, for people. Programs should leave it out"),
};
const csvReply = { reply: z.string(), replyType: 'text/csv' } as const;
const partial = {
  unavailable: z.array(z.string()).describe('Services that did not answer, whose share is missing'),
};

export const wholeRoundFile = roundFile.extend({
  postings: z.array(posting).describe('Oldest first'),
  reservedCents: cents.describe('What the wallet still holds for the round'),
  record: verificationRecord.nullable().describe('For banca verify; null until the seed is revealed'),
});
export type WholeRoundFile = z.infer<typeof wholeRoundFile>;

export const playerFile = playerSummary.extend({ controls, ...history.shape });
export type PlayerFile = z.infer<typeof playerFile>;

/** The gateway's routes for support and finance, and those by which players set their own limits. */
export const OPERATOR_ROUTES = {
  operator: {
    method: 'GET',
    path: '/v1/operator',
    caller,
    permission: 'overview',
    summary: "This key's name in the operator log, what it may do, and its operator",
    reply: z.object({
      actor: z.string(),
      role: z.string(),
      administrator: z.boolean(),
      permissions: z.array(z.string()),
      operator,
    }),
  },
  roundFile: {
    method: 'GET',
    path: '/v1/rounds/{roundId}/file',
    caller,
    permission: 'players',
    summary: "Any player's round, with its bet, choices, maths version, postings and verification record",
    params: roundParams,
    reply: wholeRoundFile,
    refusals: ['ROUND_NOT_FOUND'],
  },
  playerFile: {
    method: 'GET',
    path: '/v1/players/{playerId}/file',
    caller,
    permission: 'players',
    summary: "A player's money and controls, with a page of their rounds",
    params: playerParams,
    query: historyQuery.extend(currencyQuery.shape),
    reply: playerFile,
    refusals: ['UNKNOWN_GAME'],
  },
  statement: {
    method: 'GET',
    path: '/v1/players/{playerId}/statement',
    caller,
    permission: 'players',
    summary: "A player's postings and totals, for all time unless days are given",
    params: playerParams,
    query: period.extend(pageQuery),
    reply: statement,
  },
  statementCsv: {
    method: 'GET',
    path: '/v1/players/{playerId}/statement.csv',
    caller,
    permission: 'players',
    summary: "All of a player's postings in a period, as CSV",
    params: playerParams,
    query: period.extend(dialect),
    ...csvReply,
  },
  dailyReport: {
    method: 'GET',
    path: '/v1/reports/daily',
    caller,
    permission: 'reports',
    summary: "Each title's figures by day, reconciled with the ledger; for today unless days are given",
    query: period,
    reply: dailyReport,
  },
  dailyReportCsv: {
    method: 'GET',
    path: '/v1/reports/daily.csv',
    caller,
    permission: 'reports',
    summary: 'The daily report as CSV',
    query: period.extend(dialect),
    ...csvReply,
  },
  switches: {
    method: 'GET',
    path: '/v1/switches',
    caller,
    permission: 'overview',
    summary: 'What is switched off',
    reply: switches,
  },
  switchAll: {
    method: 'PUT',
    path: '/v1/switch',
    caller,
    permission: 'switches',
    summary: 'Switch all play on or off; open rounds still finish and pay',
    body: switchChange,
    reply: switches,
  },
  switchGame: {
    method: 'PUT',
    path: '/v1/games/{game}/switch',
    caller,
    permission: 'switches',
    summary: 'Switch a title on or off',
    params: gameParams,
    body: switchChange,
    reply: switches,
    refusals: ['UNKNOWN_GAME'],
  },
  switchPlayer: {
    method: 'PUT',
    path: '/v1/players/{playerId}/switch',
    caller,
    permission: 'limits',
    summary: 'Switch a player on or off',
    params: playerParams,
    query: optionalCurrency,
    body: switchChange,
    reply: controls,
  },
  playerLimits: {
    method: 'GET',
    path: '/v1/players/{playerId}/limits',
    caller,
    permission: 'limits',
    summary: "A player's switch, limits and self-exclusion",
    params: playerParams,
    query: optionalCurrency,
    reply: controls,
  },
  setPlayerLimits: {
    method: 'PUT',
    path: '/v1/players/{playerId}/limits',
    caller,
    permission: 'limits',
    summary: "Change a player's limits or self-exclusion: tighter at once, looser after 24 hours",
    params: playerParams,
    query: optionalCurrency,
    body: limitsChange,
    refusals: ['LIMITS_CHANGED'],
    reply: controls,
  },
  ownLimits: {
    method: 'GET',
    path: '/v1/limits',
    caller: 'player',
    summary: "The player's own limits and self-exclusion",
    reply: controls,
  },
  ownLimitUsage: {
    method: 'GET',
    path: '/v1/limits/usage',
    caller: 'player',
    summary: "How much of each of the player's limits is used, and when that resets",
    reply: limitUsage,
  },
  setOwnLimits: {
    method: 'PUT',
    path: '/v1/limits',
    caller: 'player',
    summary: "Tighten the player's own limits or self-exclusion, at once",
    body: limitsChange,
    refusals: ['LOOSENING_NOT_ALLOWED', 'LIMITS_CHANGED'],
    reply: controls,
  },
  operatorLog: {
    method: 'GET',
    path: '/v1/operator-log',
    caller,
    permission: 'log',
    summary: 'Every operator action on every service, newest first',
    query: operatorLogQuery,
    reply: operatorLogPage.extend(partial),
  },
  stuckRounds: {
    method: 'GET',
    path: '/v1/stuck-rounds',
    caller,
    permission: 'stuck-rounds',
    summary: 'Rounds that are overdue for their next step, oldest first; up to 1,000 of each title',
    query: stuckQuery,
    reply: stuckRounds.extend(partial),
  },
  driveRound: {
    method: 'POST',
    path: '/v1/rounds/{roundId}/drive',
    caller,
    permission: 'stuck-rounds',
    summary: "Send a round's last message again, or apply its overdue expiry",
    params: roundParams,
    reply: roundFile,
    refusals: ['ROUND_NOT_FOUND'],
  },
  voidRound: {
    method: 'POST',
    path: '/v1/rounds/{roundId}/void',
    caller,
    permission: 'stuck-rounds',
    summary: 'Void a round that its title cannot play, and refund all that it cost',
    description: 'The round becomes `refused`, with the code `ROUND_VOIDED`. It is safe to repeat.',
    params: roundParams,
    body: voidRequest,
    reply: roundFile,
    refusals: ['ROUND_NOT_FOUND', 'ROUND_NOT_SET_ASIDE'],
  },
  deadLetters: {
    method: 'GET',
    path: '/v1/dead-letters',
    caller,
    permission: 'deployment',
    summary: 'Messages that any service set aside, newest first',
    query: z.strictObject(pageQuery),
    reply: deadLetterPage.extend(partial),
  },
  replayDeadLetter: {
    method: 'POST',
    path: '/v1/dead-letters/{id}/replay',
    caller,
    permission: 'deployment',
    summary: 'Publish a dead letter again on its own topic',
    params: z.object({ id: uuid }),
    reply: deadLetterEntry,
    refusals: ['NOT_FOUND', 'PAYLOAD_TOO_LARGE'],
  },
} as const satisfies Record<string, Route>;
