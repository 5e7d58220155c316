import { randomUUID } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { refuse, toProblem } from '@banca/contracts/codes';
import { Refused } from '@banca/contracts/refused';
import { playerId } from '@banca/contracts/values';
import { z } from 'zod';
import { balanceFromUnits, unitsPerCent } from './amounts.ts';
import {
  type Call,
  type Dialect,
  launchRoute,
  type Outcome,
  type Reason,
  type WalletRequest,
} from './dialect.ts';
import { optionalText, textOrNumber, token } from './launch-fields.ts';
import { BASE64_RSA_SHA256 } from './signatures.ts';

/* Caleta's protocol derives from Hub88's. This is what they share. */

export interface Variant {
  signatureHeader: string;
  walletPaths: Record<'balance' | 'debit' | 'credit' | 'rollback', string>;
  /** What the paths of the game routes start with. */
  gamePath: string;
  demoCurrency: string;
  supportsFreeBets: boolean;
  /** Whether a debit that was refused for this reason must still be rolled back. */
  wantsRollback(reason: Reason): boolean;
}

/** Any other status, such as RS_ERROR_UNKNOWN or RS_ERROR_TIMEOUT, leaves the outcome unknown. */
const REASONS = new Map<string, Reason>([
  ['RS_ERROR_NOT_ENOUGH_MONEY', 'insufficient_funds'],
  ['RS_ERROR_BET_LIMIT_EXCEEDED', 'limit_reached'],
  ['RS_ERROR_LIMIT_REACHED', 'limit_reached'],
  ['RS_ERROR_USER_DISABLED', 'player_disabled'],
  ['RS_ERROR_INVALID_GAME', 'game_disabled'],
  ['RS_ERROR_TOKEN_EXPIRED', 'token_expired'],
  ['RS_ERROR_INVALID_TOKEN', 'token_unknown'],
  ['RS_ERROR_INVALID_SIGNATURE', 'bad_signature'],
  ['RS_ERROR_DUPLICATE_TRANSACTION', 'conflict'],
  ['RS_ERROR_TRANSACTION_ROLLED_BACK', 'rolled_back'],
  ['RS_ERROR_TRANSACTION_DOES_NOT_EXIST', 'not_found'],
  ['RS_ERROR_WRONG_CURRENCY', 'other'],
  ['RS_ERROR_WRONG_SYNTAX', 'other'],
  ['RS_ERROR_WRONG_TYPES', 'other'],
  ['RS_ERROR_INVALID_PARTNER', 'other'],
]);

const walletReply = z.object({
  status: z.string().regex(/^\w{1,64}$/),
  request_uuid: optionalText,
  currency: optionalText,
  balance: z.unknown().optional(),
});

function read(
  variant: Variant,
  requestId: string,
  currency: string,
  httpStatus: number,
  body: unknown,
): Outcome {
  const reply = walletReply.safeParse(body).data;
  if (httpStatus !== 200) return { status: 'unknown', detail: `HTTP ${httpStatus}` };
  if (!reply) return { status: 'unknown', detail: 'the reply has no status' };
  const reason = REASONS.get(reply.status);
  // A wallet that cannot check a signature need not read the body, and so cannot name the request.
  if (reply.request_uuid !== requestId && (reply.request_uuid || reason !== 'bad_signature'))
    return { status: 'unknown', detail: 'the reply does not name this request' };
  if (reason)
    return { status: 'refused', reason, detail: reply.status, wantsRollback: variant.wantsRollback(reason) };
  if (reply.status !== 'RS_OK') return { status: 'unknown', detail: reply.status };
  if (reply.currency && reply.currency !== currency)
    return { status: 'unknown', detail: 'the reply is in another currency' };
  return { status: 'confirmed', balanceCents: balanceFromUnits(reply.balance, currency) };
}

function fieldsOf(request: WalletRequest): object {
  if (request.kind === 'balance') return {};
  const { kind, currency } = request;
  return {
    transaction_uuid: request.transactionId,
    reference_transaction_uuid: request.referenceId ?? undefined,
    round: request.roundId,
    round_closed: request.closesRound,
    is_free: request.grantId !== null,
    reward_uuid: request.grantId ?? undefined,
    ...(kind === 'rollback'
      ? { user: request.playerId }
      : { currency, amount: request.amountCents * unitsPerCent(currency) }),
  };
}

function call(variant: Variant, request: WalletRequest): Call {
  // A wallet answers a repeated request_uuid from memory, an error too, so each attempt takes a new one.
  const request_uuid = randomUUID();
  return {
    path: variant.walletPaths[request.kind === 'close' ? 'credit' : request.kind],
    body: {
      request_uuid,
      token: request.token,
      supplier_user: request.playerId,
      game_code: request.game,
      ...fieldsOf(request),
    },
    read: (httpStatus, reply) => read(variant, request_uuid, request.currency, httpStatus, reply),
  };
}

/** The protocols still ask for a number beside `game_code`. */
export function gameNumber(game: string): number {
  return crc32(game) >>> 1;
}

export const user = textOrNumber.pipe(playerId);

const launch = z.object({
  game_code: z.string(),
  currency: z.string(),
  user: z.preprocess((value) => (value === '' ? undefined : value), user.nullish()),
  token: z.preprocess((value) => (value === '' ? undefined : value), token.nullish()),
  lang: optionalText,
  lobby_url: optionalText,
  deposit_url: optionalText,
});

export function hubFamilyDialect(variant: Variant, moreRoutes: Dialect['routes'] = {}): Dialect {
  return {
    signatureHeader: variant.signatureHeader,
    signatures: BASE64_RSA_SHA256,
    needsToken: true,
    call: (request) => call(variant, request),

    operatorField: 'operator_id',
    routes: {
      [`${variant.gamePath}/url`]: launchRoute(launch, async (body, server) => {
        const { game_code: game, currency, user, token } = body;
        const place = { game, language: body.lang, returnUrl: body.lobby_url, depositUrl: body.deposit_url };
        if (currency === variant.demoCurrency)
          return { url: await server.launchDemo({ ...place, playerId: user }) };
        if (!user || !token)
          throw new Refused(
            refuse('INVALID_REQUEST', `user, token: are needed unless currency is ${variant.demoCurrency}`),
          );
        return { url: await server.launch({ ...place, playerId: user, currency, token }) };
      }),
      [`${variant.gamePath}/list`]: launchRoute(z.object({}), async (_body, server) =>
        (await server.games()).map(({ game, name, category, imageUrl, enabled }) => ({
          game_code: game,
          game_id: gameNumber(game),
          name,
          product: 'Banca',
          category,
          platforms: ['GPL_DESKTOP', 'GPL_MOBILE'],
          enabled,
          freebet_support: variant.supportsFreeBets,
          blocked_countries: [],
          url_thumb: imageUrl,
          url_background: imageUrl,
        })),
      ),
      [`${variant.gamePath}/round`]: launchRoute(
        z.object({ round: optionalText, transaction_uuid: optionalText }),
        async (body, server) => ({
          url: await server.replayUrl({ roundId: body.round, transactionId: body.transaction_uuid }),
        }),
      ),
      ...moreRoutes,
    },
    failure: (refusal) => ({ status: toProblem(refusal).status, body: { error: refusal.detail } }),
  };
}
