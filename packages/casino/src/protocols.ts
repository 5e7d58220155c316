import { decimalText } from '@banca/contracts/currencies';
import { balanceFromDecimal, unitsPerCent } from '@banca/dialects/amounts';
import { CALETA } from '@banca/dialects/caleta';
import type { Reason } from '@banca/dialects/dialect';
import type { DialectName } from '@banca/dialects/dialects';
import type { Variant } from '@banca/dialects/hub-family';
import { HUB88 } from '@banca/dialects/hub88';
import { z } from 'zod';
import type { Order, Result } from './books.ts';

export interface Reply {
  status: number;
  body: string;
}

export interface LaunchFields {
  operator: string;
  game: string;
  language: string;
  lobbyUrl: string;
  /** Absent for a demo. */
  player?: { playerId: string; currency: string; token: string };
}

/** A dialect from the casino's side. */
export interface Protocol {
  /** Undefined for a call that it does not understand. */
  order(path: string, body: unknown): Order | undefined;
  reply(body: unknown, order: Order | undefined, result: Result): Reply;
  launch(fields: LaunchFields): { path: string; body: object };
}

const API_CODES: Partial<Record<Reason, string>> = {
  insufficient_funds: '100',
  limit_reached: '105',
  player_disabled: '110',
  bad_signature: '403',
  rolled_back: '409',
};

const softswissBody = z.object({
  account_id: z.string(),
  currency: z.string(),
  session_id: z.string().optional(),
  round_id: z.string().optional(),
  round_id_provider: z.string().optional(),
  finished: z.boolean().default(false),
  transactions: z
    .tuple([
      z.object({
        id_provider: z.string(),
        type: z.enum(['bet', 'win', 'rollback']),
        amount: z.string().optional(),
        original_id_provider: z.string().optional(),
      }),
    ])
    .optional(),
});

const softswiss: Protocol = {
  order(path, given) {
    const body = softswissBody.safeParse(given).data;
    const [transaction] = body?.transactions ?? [];
    const type = path === '/balance' ? 'balance' : path === '/finish' ? 'finish' : transaction?.type;
    if (!body || !type || (transaction && path !== (type === 'rollback' ? '/rollback' : '/betwin')))
      return undefined;
    const amountCents = balanceFromDecimal(transaction?.amount, body.currency) ?? 0;
    if (path === '/betwin' && amountCents === 0) return undefined;
    return {
      type,
      playerId: body.account_id,
      currency: body.currency,
      token: body.session_id,
      id: transaction?.id_provider ?? '',
      roundId: body.round_id ?? body.round_id_provider ?? '',
      referenceId: transaction?.original_id_provider,
      amountCents,
      closesRound: body.finished,
    };
  },
  reply(_body, order, { refusal, currency, balanceCents }) {
    const balance = decimalText(balanceCents, currency);
    if (refusal) {
      const meta = { api_code: API_CODES[refusal] ?? '400', api_message: refusal, balance };
      return { status: 400, body: JSON.stringify({ code: 'invalid_argument', msg: refusal, meta }) };
    }
    const transactions = order?.id
      ? [{ id_provider: order.id, id: order.id, bonus_amount: '0.00' }]
      : undefined;
    return {
      status: 200,
      body: JSON.stringify({ balance, round_id: order?.roundId || undefined, transactions }),
    };
  },
  launch: ({ operator, game, language, lobbyUrl, player }) => ({
    path: `/api/v1/softswiss/launcher/${player ? 'real' : 'demo'}`,
    body: {
      casino_id: operator,
      game,
      locale: language,
      urls: { return_url: lobbyUrl, deposit_url: lobbyUrl },
      account: player && { id: player.playerId, currency: player.currency },
      session_id: player?.token,
    },
  }),
};

const STATUSES: Record<Reason, string> = {
  insufficient_funds: 'RS_ERROR_NOT_ENOUGH_MONEY',
  limit_reached: 'RS_ERROR_BET_LIMIT_EXCEEDED',
  player_disabled: 'RS_ERROR_USER_DISABLED',
  game_disabled: 'RS_ERROR_INVALID_GAME',
  token_expired: 'RS_ERROR_TOKEN_EXPIRED',
  token_unknown: 'RS_ERROR_INVALID_TOKEN',
  bad_signature: 'RS_ERROR_INVALID_SIGNATURE',
  conflict: 'RS_ERROR_DUPLICATE_TRANSACTION',
  rolled_back: 'RS_ERROR_TRANSACTION_ROLLED_BACK',
  not_found: 'RS_ERROR_TRANSACTION_DOES_NOT_EXIST',
  other: 'RS_ERROR_WRONG_SYNTAX',
};

const named = z.object({ request_uuid: z.string() });
const hubBody = named.extend({
  token: z.string(),
  currency: z.string().optional(),
  transaction_uuid: z.string().default(''),
  reference_transaction_uuid: z.string().optional(),
  round: z.string().default(''),
  round_closed: z.boolean().default(false),
  amount: z.int().min(0).default(0),
});

function hubFamily({ walletPaths: paths, gamePath, demoCurrency }: Variant): Protocol {
  const types = new Map<string, Order['type']>([
    [paths.balance, 'balance'],
    [paths.debit, 'bet'],
    [paths.credit, 'win'],
    [paths.rollback, 'rollback'],
  ]);
  return {
    order(path, given) {
      const body = hubBody.safeParse(given).data;
      const type = types.get(path);
      if (!body || !type) return undefined;
      return {
        type,
        currency: body.currency,
        token: body.token,
        id: body.transaction_uuid,
        roundId: body.round,
        referenceId: body.reference_transaction_uuid,
        amountCents: body.currency ? body.amount / unitsPerCent(body.currency) : 0,
        closesRound: body.round_closed,
      };
    },
    reply: (body, _order, { refusal, playerId: user, currency, balanceCents }) => ({
      status: 200,
      body: JSON.stringify({
        ...named.safeParse(body).data,
        status: refusal ? STATUSES[refusal] : 'RS_OK',
        ...(!refusal && { user, currency, balance: balanceCents * unitsPerCent(currency) }),
      }),
    }),
    launch: ({ operator, game, language, lobbyUrl, player }) => ({
      path: `${gamePath}/url`,
      body: {
        operator_id: operator,
        sub_partner_id: operator,
        game_code: game,
        lang: language,
        country: 'BR',
        platform: 'GPL_DESKTOP',
        lobby_url: lobbyUrl,
        deposit_url: lobbyUrl,
        currency: player?.currency ?? demoCurrency,
        user: player?.playerId,
        token: player?.token,
      },
    }),
  };
}

export const PROTOCOLS: Record<DialectName, Protocol> = {
  softswiss,
  caleta: hubFamily(CALETA),
  hub88: hubFamily(HUB88),
};
