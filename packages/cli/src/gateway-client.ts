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

/** Calls an operator's route. The gateway checks `body`; `file` is the body of a route that takes one. */
export async function callGateway<R extends Route>(
  { url, data }: GatewayOptions,
  route: R,
  {
    params,
    query,
    body,
    file,
  }: Pick<PeerCall<R>, 'params' | 'query'> & { body?: unknown; file?: Buffer<ArrayBuffer> } = {},
): Promise<Parsed<R, 'reply'>> {
  const base = httpUrl('--url', url).href.replace(/\/$/, '');
  const headers = { authorization: `Bearer ${operatorKey(data)}` };
  const response = await fetch(base + pathOf(route, params, query), {
    method: route.method,
    headers: { ...headers, 'content-type': file ? 'application/octet-stream' : 'application/json' },
    body: file ?? JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    throw new Error(
      `no gateway answers at ${url}: ${causeOf(error instanceof Error ? (error.cause ?? error) : error)}`,
    );
  });
  if (response.status === 204 && !route.reply) return undefined as Parsed<R, 'reply'>;
  const text = Buffer.from(await response.arrayBuffer()).toString();
  const document = response.ok && route.replyType ? text : parseJson(text);
  const reply = response.ok ? route.reply?.safeParse(document) : undefined;
  if (reply?.success) return reply.data as Parsed<R, 'reply'>;
  const refused = refusal.safeParse(document).data;
  if (refused) throw new GatewayRefusal(refused.code, refused.detail);
  throw new Error(`${url} answered ${response.status}, and not as a Banca gateway does`);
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
