import { EventEmitter } from 'node:events';
import type { WalletCall } from '@banca/contracts/wallet-transaction';
import type { Call, Dialect, Outcome, WalletRequest } from './dialect.ts';
import type { Post } from './http.ts';
import type { Signer } from './signatures.ts';

const REPLY_CHARACTERS_KEPT = 600;
const HIDDEN = '(hidden)';

type Reply = Awaited<ReturnType<Post>>;

export interface WalletAddress {
  dialect: Dialect;
  url: string;
  timeoutMs: number;
}

export interface Attempt {
  outcome: Outcome;
  /** Absent if the dialect had nothing to send. */
  record?: WalletCall;
}

/** A reply, such as a framework's error page, may quote the request and its headers. */
function withoutSecrets(text: string, secrets: readonly (string | null)[]): string {
  let shown = text;
  for (const secret of secrets)
    if (secret)
      shown = shown.replaceAll(secret, HIDDEN).replaceAll(JSON.stringify(secret).slice(1, -1), HIDDEN);
  return shown.slice(0, REPLY_CHARACTERS_KEPT).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

function read(call: Call, httpStatus: number, text: string): Outcome {
  let reply: unknown;
  try {
    reply = JSON.parse(text);
  } catch {
    return { status: 'unknown', detail: `HTTP ${httpStatus}, and the reply is not JSON` };
  }
  return call.read(httpStatus, reply);
}

function causeOf(error: unknown): string {
  const { code, message } = error as { code?: unknown; message?: unknown };
  return `no reply: ${String(typeof code === 'string' ? code : message)}`;
}

/** Makes one signed call. Whatever the network or the wallet does is an outcome, never an error. */
export async function callWallet(
  post: Post,
  { dialect, url: base, timeoutMs }: WalletAddress,
  sign: Signer,
  request: WalletRequest,
): Promise<Attempt> {
  const call = dialect.call(request);
  if (!call) return { outcome: { status: 'confirmed', balanceCents: null } };
  const url = new URL(base.replace(/\/+$/, '') + call.path);
  const text = JSON.stringify(call.body);
  const body = Buffer.from(text);
  const startedAt = Date.now();
  const signal = new EventEmitter();
  let late: Error | undefined;
  const timer = setTimeout(() => {
    late = new Error(`waited ${timeoutMs} ms`);
    signal.emit('abort');
  }, timeoutMs);
  const signature = await sign(body);
  const headers = { 'content-type': 'application/json', [dialect.signatureHeader]: signature };

  let outcome: Outcome;
  let reply: Reply | undefined;
  try {
    if (late) throw late;
    // undici heeds a signal only once it has a connection, which a host that drops packets never gives.
    reply = await new Promise<Reply>((resolve, reject) => {
      signal.once('abort', () => reject(late));
      post({ url, headers, body, timeoutMs, signal }).then(resolve, reject);
    });
    outcome = read(call, reply.status, reply.body);
  } catch (error) {
    outcome = { status: 'unknown', detail: causeOf(error) };
  }
  clearTimeout(timer);
  if (outcome.status !== 'confirmed') outcome.detail = withoutSecrets(outcome.detail, []);

  const { token } = request;
  return {
    outcome,
    record: {
      at: new Date(startedAt).toISOString(),
      url: url.href,
      request: token ? text.replaceAll(`:${JSON.stringify(token)}`, `:"${HIDDEN}"`) : text,
      httpStatus: reply?.status ?? null,
      reply: withoutSecrets(reply?.body ?? '', [token, signature]),
      durationMs: Math.max(0, Date.now() - startedAt),
      outcome: outcome.status,
      detail: outcome.status === 'confirmed' ? '' : outcome.detail,
    },
  };
}
