import { z } from 'zod';
import { balance } from '../account.ts';
import { operator } from '../operator.ts';
import type { Route } from '../route.ts';
import {
  accountId,
  calendarDate,
  cents,
  currency,
  nextCursor,
  pageQuery,
  plainText,
  queryInt,
  slug,
  uuid,
} from '../values.ts';
import { MAX_TOKEN_LENGTH, transactionWithCalls, walletTransaction } from '../wallet-transaction.ts';

export const MAX_TRANSACTIONS_PER_PAGE = 2000;

const caller = 'operator';
const transactionParams = z.object({ transactionId: uuid });
const transactions = z.array(walletTransaction);
const keyChange = {
  caller,
  permission: 'deployment',
  refusals: ['UNKNOWN_OPERATOR'],
  params: z.object({ id: slug }),
} as const;

/** The gateway's routes for the staff of an operator that keeps its players' money. */
export const OUTSIDE_WALLET_ROUTES = {
  walletCalls: {
    method: 'GET',
    path: '/v1/rounds/{roundId}/wallet-calls',
    caller,
    permission: 'players',
    summary: "A round's transactions at the operator's wallet, with each call and reply",
    description: "The list is empty for a round on Banca's own ledger.",
    params: z.object({ roundId: uuid }),
    reply: z.object({ transactions: z.array(transactionWithCalls) }),
  },
  owed: {
    method: 'GET',
    path: '/v1/wallet/owed',
    caller,
    permission: 'owed',
    summary: "Wins and rollbacks that the operator's wallet has not confirmed, newest first",
    description: 'Banca keeps sending those that are `pending`. Those that are `refused` wait for staff.',
    query: z.strictObject(pageQuery),
    reply: z.object({
      transactions,
      totals: z.array(z.object({ currency, count: z.int(), amountCents: cents })),
      nextCursor,
    }),
  },
  retryTransaction: {
    method: 'POST',
    path: '/v1/wallet/transactions/{transactionId}/retry',
    caller,
    permission: 'owed',
    summary: 'Send an owed win or rollback again, within a second and under the same id',
    refusals: ['NOT_FOUND', 'NOT_OWED'],
    params: transactionParams,
    reply: transactionWithCalls,
  },
  markPaid: {
    method: 'POST',
    path: '/v1/wallet/transactions/{transactionId}/paid',
    caller,
    permission: 'hand-payments',
    summary: 'Record that an owed win or rollback was paid by hand, and send it no more',
    refusals: ['NOT_FOUND', 'NOT_OWED'],
    params: transactionParams,
    body: z.strictObject({ note: plainText(200).describe('How it was paid, for the operator log') }),
    reply: transactionWithCalls,
  },
  walletTransactions: {
    method: 'GET',
    path: '/v1/wallet/transactions',
    caller,
    permission: 'reports',
    summary: "The transactions at the operator's wallet that were begun on these days, newest first",
    query: z.strictObject({
      from: calendarDate,
      to: calendarDate,
      cursor: pageQuery.cursor,
      limit: queryInt(1, MAX_TRANSACTIONS_PER_PAGE).default(100),
    }),
    reply: z.object({ transactions, nextCursor }),
  },
  findTransactions: {
    method: 'POST',
    path: '/v1/wallet/transactions/lookup',
    caller,
    permission: 'reports',
    summary: "Those of these transactions that are the operator's",
    body: z.strictObject({ transactionIds: z.array(uuid).max(MAX_TRANSACTIONS_PER_PAGE) }),
    bodyLimitBytes: 131_072,
    reply: z.object({ transactions, timeZone: z.string() }),
  },
  replaceSigningKey: {
    ...keyChange,
    method: 'POST',
    path: '/v1/operators/{id}/wallet/signing-key',
    summary:
      'Make a new RSA key for calls to the wallet. The old one is used while the wallet refuses the new',
    reply: operator,
  },
  dropPreviousKeys: {
    ...keyChange,
    method: 'DELETE',
    path: '/v1/operators/{id}/wallet/previous-keys',
    summary: "Stop using and accepting the wallet's replaced secret or keys now, and not after seven days",
  },
} as const satisfies Record<string, Route>;

/** The wallet service answers each of them too, for the operator that the gateway names. */
export function onWallet<R extends Route>(route: R): Omit<R, 'caller'> & { caller: 'service' } {
  return { ...route, caller: 'service' };
}

const accountParams = z.object({ playerId: accountId });

/** On the wallet service, besides the routes above. */
export const OUTSIDE_WALLET_SERVICE_ROUTES = {
  checkSignature: {
    method: 'POST',
    path: '/v1/operators/{id}/wallet/signature-checks',
    caller: 'service',
    summary: 'Whether the operator has this dialect and signed this launch call',
    params: z.object({ id: slug }),
    body: z.strictObject({ dialect: slug, bodyBase64: z.base64(), signature: z.string() }),
    bodyLimitBytes: 131_072,
    reply: z.object({ valid: z.boolean() }),
  },
  saveToken: {
    method: 'PUT',
    path: '/v1/players/{playerId}/wallet-tokens/{game}',
    caller: 'service',
    summary: "Keep the token of the operator's session, for the calls to its wallet",
    params: accountParams.extend({ game: slug }),
    body: z.strictObject({ token: plainText(MAX_TOKEN_LENGTH).nullable() }),
  },
  outsideBalance: {
    method: 'GET',
    path: '/v1/players/{playerId}/outside-balance',
    caller: 'service',
    summary: "Ask the operator's wallet for the player's balance",
    refusals: ['WALLET_UNAVAILABLE', 'WALLET_REFUSED', 'WALLET_SESSION_EXPIRED', 'PLAYER_DISABLED'],
    params: accountParams,
    query: z.strictObject({ game: slug }),
    reply: balance.pick({ balanceCents: true, currency: true }),
    timeoutMs: 125_000,
  },
} as const satisfies Record<string, Route>;
