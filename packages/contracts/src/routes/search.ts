import { z } from 'zod';
import type { Route } from '../route.ts';
import {
  calendarDate,
  cents,
  currency,
  instant,
  nextCursor,
  pageQuery,
  plainText,
  playerId,
  slug,
  uuid,
} from '../values.ts';
import { currencyQuery } from './public.ts';

export const MAX_FOUND = 20;

/** Eight digits keep the range that is read to a row or two, among billions. */
export const roundIdStart = z
  .string()
  .regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){0,3}-?[0-9a-f]{0,12}$/, "must be a round's id, or its start")
  .refine((start) => start.replaceAll('-', '').length <= 32, "must be no longer than a round's id");

const foundRound = z.object({ roundId: uuid, playerId, game: slug, currency, createdAt: instant });
const foundPlayers = z
  .array(z.object({ playerId, currencies: z.array(currency) }))
  .describe('The exact id first; then ids that start with it, ignoring case, spaces and accents');

/** The gateway's routes for finding a round or a player. */
export const SEARCH_ROUTES = {
  search: {
    method: 'GET',
    path: '/v1/search',
    caller: 'operator',
    permission: 'players',
    summary: `Up to ${MAX_FOUND} players whose ids are near a text, and rounds whose ids start with it`,
    query: z.strictObject({ text: plainText(128).describe("A round's id needs its first eight digits") }),
    reply: z.object({
      players: foundPlayers,
      rounds: z.array(foundRound),
      unavailable: z.array(z.string()).describe('Titles that did not answer'),
    }),
  },
  settledRounds: {
    method: 'GET',
    path: '/v1/settled-rounds',
    caller: 'operator',
    permission: 'players',
    summary: "Every player's rounds that settled on one day, newest first",
    query: currencyQuery.extend({ ...pageQuery, date: calendarDate, game: slug.optional() }),
    reply: z.object({
      rounds: z.array(
        foundRound
          .omit({ createdAt: true })
          .extend({ settledAt: instant, wageredCents: cents, winCents: cents }),
      ),
      nextCursor,
    }),
  },
} as const satisfies Record<string, Route>;

export const WALLET_SEARCH_ROUTES = {
  nearPlayers: {
    method: 'GET',
    path: '/v1/near-players',
    caller: 'service',
    summary: "The operator's players whose ids are near a text",
    query: SEARCH_ROUTES.search.query,
    reply: z.object({ players: foundPlayers }),
  },
  settledRounds: {
    ...SEARCH_ROUTES.settledRounds,
    caller: 'service',
    query: SEARCH_ROUTES.settledRounds.query.omit({ currency: true }),
  },
} as const satisfies Record<string, Route>;

export const ROUNDS_STARTING_WITH = {
  method: 'GET',
  path: '/v1/round-ids/{start}',
  caller: 'service',
  summary: "The operator's rounds whose ids start so",
  params: z.object({ start: roundIdStart }),
  reply: z.object({ rounds: z.array(foundRound) }),
} as const satisfies Route;
