import { join } from 'node:path';
import { refusal } from '@banca/contracts/codes';
import type { Parsed, Route } from '@banca/contracts/route';
import { checkSecret, httpUrl } from '@banca/runtime/config';
import { type PeerCall, pathOf } from '@banca/runtime/http/peers';
import { causeOf } from '@banca/runtime/log';
import type { GatewayOptions } from './gateway-options.ts';
import { readIfThere } from '@banca/local/lock';

const TIMEOUT_MS = 120_000;

/** The gateway said no. */
export class GatewayRefusal extends Error {
  readonly code: string;

  constructor(code: string, detail: string) {
    super(`${code}: ${detail}`);
    this.code = code;
  }
}

function operatorKey(dataDir: string): string {
  const file = join(dataDir, 'secrets.json');
  const key =
    process.env.BANCA_OPERATOR_KEY ||
    (JSON.parse(readIfThere(file) ?? '{}') as Record<string, string>).BANCA_OPERATOR_KEY;
  if (!key) throw new Error(`BANCA_OPERATOR_KEY is not set, and ${file} does not have it`);
  return checkSecret('BANCA_OPERATOR_KEY', key);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

type Call<R extends Route> = Pick<PeerCall<R>, 'params' | 'query'> & {
  body?: unknown;
  file?: Buffer<ArrayBuffer>;
};

function send<R extends Route>(
  { url, data }: GatewayOptions,
  route: R,
  { params, query, body, file }: Call<R>,
  signal?: AbortSignal,
): Promise<Response> {
  const base = httpUrl('--url', url).href.replace(/\/$/, '');
  const headers = { authorization: `Bearer ${operatorKey(data)}` };
  return fetch(base + pathOf(route, params, query), {
    method: route.method,
    headers: { ...headers, 'content-type': file ? 'application/octet-stream' : 'application/json' },
    body: file ?? JSON.stringify(body),
    redirect: 'error',
    signal,
  }).catch((error: unknown) => {
    throw new Error(
      `no gateway answers at ${url}: ${causeOf(error instanceof Error ? (error.cause ?? error) : error)}`,
    );
  });
}

function failureOf(url: string, status: number, document: unknown): Error {
  const refused = refusal.safeParse(document).data;
  return refused
    ? new GatewayRefusal(refused.code, refused.detail)
    : new Error(`${url} answered ${status}, and not as a Banca gateway does`);
}

/** Calls an operator's route. The gateway checks `body`; `file` is the body of a route that takes one. */
export async function callGateway<R extends Route>(
  options: GatewayOptions,
  route: R,
  call: Call<R> = {},
): Promise<Parsed<R, 'reply'>> {
  const response = await send(options, route, call, AbortSignal.timeout(TIMEOUT_MS));
  if (response.status === 204 && !route.reply) return undefined as Parsed<R, 'reply'>;
  const text = Buffer.from(await response.arrayBuffer()).toString();
  const document = response.ok && route.replyType ? text : parseJson(text);
  const reply = response.ok ? route.reply?.safeParse(document) : undefined;
  if (reply?.success) return reply.data as Parsed<R, 'reply'>;
  throw failureOf(options.url, response.status, document);
}

/** For a file of any size. Only `fetch`'s own limit on silence applies. */
export async function* downloadFromGateway<R extends Route & { replyType: string }>(
  options: GatewayOptions,
  route: R,
  query: Call<R>['query'],
): AsyncGenerator<Uint8Array> {
  const response = await send(options, route, { query });
  if (!response.body || !response.headers.get('content-type')?.startsWith(route.replyType))
    throw failureOf(options.url, response.status, parseJson(await response.text()));
  try {
    yield* response.body;
  } catch (error) {
    throw new Error(`${options.url} broke off before the end of the file: ${causeOf(error)}`);
  }
}

/** Prints JSON, or lines in which no player's id or message can carry a terminal's control codes. */
export function print({ json }: { json?: true }, document: unknown, lines: readonly string[]): void {
  console.log(
    json ? JSON.stringify(document, null, 2) : lines.map((line) => line.replace(/\p{Cc}/gu, '?')).join('\n'),
  );
}

export function missingLines(unavailable: readonly string[]): string[] {
  return unavailable.length === 0
    ? []
    : [`The list is incomplete: ${unavailable.join(', ')} did not answer.`];
}
