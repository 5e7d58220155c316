import { type Code, toProblem } from '@banca/contracts/codes';
import { decimalText } from '@banca/contracts/currencies';
import { playerId } from '@banca/contracts/values';
import { z } from 'zod';
import { balanceFromDecimal } from './amounts.ts';
import {
  type Call,
  type Dialect,
  type Launch,
  launchRoute,
  type Outcome,
  type Reason,
  type WalletRequest,
} from './dialect.ts';
import { optionalText, token } from './launch-fields.ts';
import { HEX_HMAC_SHA256 } from './signatures.ts';

const REASONS = new Map<string, Reason>([
  ['100', 'insufficient_funds'],
  ['105', 'limit_reached'],
  ['106', 'limit_reached'],
  ['107', 'game_disabled'],
  ['110', 'player_disabled'],
  ['403', 'bad_signature'],
  ['405', 'game_disabled'],
  ['409', 'rolled_back'],
]);

const API_CODES: Partial<Record<string, string>> = {
  UNAUTHORIZED: '403',
  UNKNOWN_GAME: '405',
  UNKNOWN_CURRENCY: '154',
} satisfies Partial<Record<Code, string>>;

const success = z.object({
  balance: z.unknown().optional(),
  transactions: z.array(z.object({ id_provider: z.string() })).optional(),
});
const failure = z.object({ meta: z.object({ api_code: z.union([z.string(), z.int()]).transform(String) }) });

function read(httpStatus: number, reply: unknown, currency: string, transactionId?: string): Outcome {
  if (httpStatus !== 200) {
    const code = failure.safeParse(reply).data?.meta.api_code;
    const detail = `HTTP ${httpStatus}${code ? `, api_code ${code}` : ''}`;
    if (httpStatus < 400 || httpStatus >= 500 || !code || code.startsWith('5'))
      return { status: 'unknown', detail };
    return { status: 'refused', reason: REASONS.get(code) ?? 'other', detail };
  }
  const { balance, transactions } = success.safeParse(reply).data ?? {};
  const balanceCents = balanceFromDecimal(balance, currency);
  if (transactionId === undefined && balanceCents === null)
    return { status: 'unknown', detail: 'the reply has no balance' };
  if (transactionId !== undefined && !transactions?.some((each) => each.id_provider === transactionId))
    return { status: 'unknown', detail: 'the reply does not name this transaction' };
  return { status: 'confirmed', balanceCents };
}

function call(request: WalletRequest): Call | undefined {
  const { currency, game: game_id } = request;
  const account = { account_id: request.playerId, currency, session_id: request.token ?? undefined };
  const to = (path: string, body: object, transactionId?: string): Call => ({
    path,
    body: { ...account, ...body },
    read: (httpStatus, reply) => read(httpStatus, reply, currency, transactionId),
  });
  if (request.kind === 'balance') return to('/balance', { game_id });

  const { kind, transactionId: id_provider, roundId: round_id, closesRound: finished } = request;
  if (kind === 'close') return to('/finish', { round_id });
  // The protocol takes no amount of zero, so of a free round it hears only the win.
  if (request.grantId !== null && kind === 'debit') return to('/balance', { game_id });
  if (request.grantId !== null && kind === 'rollback') return undefined;
  if (kind === 'rollback') {
    const transactions = [{ id_provider, type: 'rollback', original_id_provider: request.referenceId }];
    return to('/rollback', { game_id, round_id_provider: round_id, finished, transactions }, id_provider);
  }
  const amount = decimalText(request.amountCents, currency);
  const transactions = [{ id_provider, type: kind === 'debit' ? 'bet' : 'win', amount }];
  return to('/betwin', { game_id, round_id, finished, transactions }, id_provider);
}

const launch = z.object({
  game: z.string(),
  locale: optionalText,
  urls: z.object({ return_url: optionalText, deposit_url: optionalText }).nullish(),
});

function placeOf({ game, locale, urls }: z.infer<typeof launch>): Launch {
  return { game, language: locale, returnUrl: urls?.return_url, depositUrl: urls?.deposit_url };
}

export const softswiss: Dialect = {
  signatureHeader: 'x-request-sign',
  signatures: HEX_HMAC_SHA256,
  needsToken: false,
  call,

  operatorField: 'casino_id',
  routes: {
    '/api/v1/softswiss/launcher/real': launchRoute(
      launch.extend({
        account: z.object({ id: playerId, currency: z.string() }),
        session_id: token.nullish(),
      }),
      async (body, server) => ({
        launch_url: await server.launch({
          ...placeOf(body),
          playerId: body.account.id,
          currency: body.account.currency,
          token: body.session_id ?? null,
        }),
      }),
    ),
    '/api/v1/softswiss/launcher/demo': launchRoute(
      launch.extend({ currency: optionalText }),
      async (body, server) => ({
        launch_url: await server.launchDemo({ ...placeOf(body), currency: body.currency }),
      }),
    ),
  },
  failure(refusal) {
    const { status } = toProblem(refusal);
    const isOurs = status >= 500 || status === 429;
    const api_code = API_CODES[refusal.code] ?? (isOurs ? (status === 500 ? '500' : '503') : '400');
    return {
      status: isOurs ? 500 : api_code === '403' ? 403 : 400,
      body: {
        code: isOurs ? 'internal' : 'invalid_argument',
        msg: refusal.detail,
        meta: { api_code, api_message: refusal.detail },
      },
    };
  },
};
