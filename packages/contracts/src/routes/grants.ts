import { z } from 'zod';
import { grant, grantTerms } from '../grant.ts';
import { anyBet } from '../round.ts';
import type { Route } from '../route.ts';
import { accountId, nextCursor, pageQuery, slug, uuid } from '../values.ts';
import { currencyQuery, playerParams } from './public.ts';

const grantParams = z.object({ grantId: uuid });
const accountParams = z.object({ playerId: accountId });

export const GRANT_ROUTES = {
  createGrant: {
    method: 'POST',
    path: '/v1/players/{playerId}/grants',
    caller: 'operator',
    permission: 'grants',
    summary: 'Give a player free rounds',
    description:
      "The body also takes the title's own fields of a bet. Send an `Idempotency-Key`, so that a retry gives nothing more.",
    refusals: ['UNKNOWN_GAME', 'UNKNOWN_CURRENCY', 'INVALID_STAKE', 'GRANT_MISMATCH', 'IDEMPOTENCY_CONFLICT'],
    status: 201,
    params: playerParams,
    body: anyBet.extend({ game: z.string().max(64), ...grantTerms, ...currencyQuery.shape }),
    reply: grant,
  },
  cancelGrant: {
    method: 'DELETE',
    path: '/v1/players/{playerId}/grants/{grantId}',
    caller: 'operator',
    permission: 'grants',
    summary: 'Cancel the free rounds that are left; one that is open is still paid',
    refusals: ['UNKNOWN_GRANT'],
    params: playerParams.extend(grantParams.shape),
    reply: grant,
  },
  playerGrants: {
    method: 'GET',
    path: '/v1/players/{playerId}/grants',
    caller: 'operator',
    permission: 'players',
    summary: "All of a player's grants, newest first",
    refusals: ['UNKNOWN_CURRENCY'],
    params: playerParams,
    query: currencyQuery.extend(pageQuery),
    reply: z.object({ grants: z.array(grant), nextCursor }),
  },
  grants: {
    method: 'GET',
    path: '/v1/grants',
    caller: 'player',
    summary: 'The free rounds that the player has left, those that expire soonest first',
    reply: z.object({ grants: z.array(grant) }),
  },
  grant: {
    method: 'GET',
    path: '/v1/grants/{grantId}',
    caller: 'player',
    summary: 'One grant, also after it has ended',
    refusals: ['UNKNOWN_GRANT'],
    params: grantParams,
    reply: grant,
  },
} as const satisfies Record<string, Route>;

const caller = 'service';
const accountGrantParams = accountParams.extend(grantParams.shape);

export const WALLET_GRANT_ROUTES = {
  createGrant: {
    ...GRANT_ROUTES.createGrant,
    caller,
    description: 'The bet is one that its title has checked.',
    refusals: ['UNKNOWN_CURRENCY'],
    params: accountParams,
    body: z.strictObject({ game: slug, bet: anyBet, ...grantTerms }),
    needsIdempotencyKey: true,
  },
  cancelGrant: { ...GRANT_ROUTES.cancelGrant, caller, params: accountGrantParams },
  playerGrants: {
    ...GRANT_ROUTES.playerGrants,
    caller,
    params: accountParams,
    query: z.strictObject(pageQuery),
  },
  grants: {
    ...GRANT_ROUTES.grants,
    caller,
    path: '/v1/players/{playerId}/active-grants',
    params: accountParams,
  },
  grant: { ...GRANT_ROUTES.grant, caller, path: GRANT_ROUTES.cancelGrant.path, params: accountGrantParams },
} as const satisfies Record<string, Route>;

/** On each title's service. */
export const CHECK_FREE_BET = {
  method: 'POST',
  path: '/v1/free-bets/check',
  caller,
  summary: 'Whether a bet can be given as free rounds; replies with its fields as the title reads them',
  refusals: ['INVALID_STAKE', 'GRANT_MISMATCH'],
  body: anyBet,
  reply: anyBet,
} as const satisfies Route;
