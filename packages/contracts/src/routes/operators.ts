import { z } from 'zod';
import { operator, operatorChange } from '../operator.ts';
import { ROLES } from '../permissions.ts';
import type { Route } from '../route.ts';
import { currency, instant, plainText, slug, uuid } from '../values.ts';

/** On a call to a service that names no account: the operator that it is for, and the currency. */
export const OPERATOR_HEADER = 'banca-operator';
export const CURRENCY_HEADER = 'banca-currency';
export const DEMO_HEADER = 'banca-demo';
export const scopeHeaders = z.object({
  [OPERATOR_HEADER]: slug.optional().describe('Whose; `default` if left out'),
  [CURRENCY_HEADER]: currency.optional().describe("The operator's first if left out"),
  [DEMO_HEADER]: z.literal('true').optional().describe('For a player with play money'),
});

const caller = 'operator';
const operatorParams = z.object({ id: slug });
const operators = z.object({ operators: z.array(operator) });

export const operatorKey = z.object({
  keyId: uuid,
  name: z.string(),
  role: z.string(),
  createdAt: instant,
  revokedAt: instant.nullable(),
});
export type OperatorKey = z.infer<typeof operatorKey>;

/** The gateway's routes for operators and their keys. */
export const ADMIN_ROUTES = {
  putOperator: {
    method: 'PUT',
    path: '/v1/operators/{id}',
    caller,
    permission: 'deployment',
    summary: 'Add an operator, or change the settings named',
    refusals: ['UNKNOWN_CURRENCY', 'SETTING_IN_USE'],
    params: operatorParams,
    body: operatorChange,
    reply: operator,
  },
  operators: {
    method: 'GET',
    path: '/v1/operators',
    caller,
    permission: 'deployment',
    summary: 'Every operator, without secrets',
    reply: operators,
  },
  createKey: {
    method: 'POST',
    path: '/v1/operators/{id}/keys',
    caller,
    permission: 'keys',
    summary: 'Make a key, which is shown this once',
    refusals: ['UNKNOWN_OPERATOR', 'UNKNOWN_ROLE'],
    status: 201,
    params: operatorParams,
    body: z.strictObject({
      name: plainText(64)
        .regex(/^[^(]/, 'must not start with a bracket')
        .describe('What the operator log calls it'),
      role: z.string().max(64).describe(ROLES.join(', ')),
    }),
    reply: operatorKey.extend({ key: z.string() }),
  },
  keys: {
    method: 'GET',
    path: '/v1/operators/{id}/keys',
    caller,
    permission: 'keys',
    summary: "An operator's keys, without the keys themselves",
    refusals: ['UNKNOWN_OPERATOR'],
    params: operatorParams,
    reply: z.object({ keys: z.array(operatorKey) }),
  },
  revokeKey: {
    method: 'DELETE',
    path: '/v1/operators/{id}/keys/{keyId}',
    caller,
    permission: 'keys',
    summary: 'Revoke a key: on this gateway at once, and on every other within two seconds',
    refusals: ['UNKNOWN_OPERATOR', 'KEY_NOT_FOUND'],
    params: operatorParams.extend({ keyId: uuid }),
  },
} as const satisfies Record<string, Route>;

/** On the wallet, which keeps the operators. */
export const WALLET_OPERATOR_ROUTES = {
  putOperator: { ...ADMIN_ROUTES.putOperator, caller: 'service' },
  operators: {
    ...ADMIN_ROUTES.operators,
    caller: 'service',
    query: z.strictObject({
      unless: z
        .string()
        .max(64)
        .optional()
        .describe('A revision in hand: if it is current, the list is empty'),
    }),
    reply: operators.extend({ revision: z.string() }),
  },
} as const satisfies Record<string, Route>;

/** On every service that keeps a copy of the operators. */
export const REREAD_OPERATORS = {
  method: 'POST',
  path: '/v1/operators/reread',
  caller: 'service',
  summary: 'Read the operators from the wallet now, and not within the second',
  timeoutMs: 1000,
} as const satisfies Route;
