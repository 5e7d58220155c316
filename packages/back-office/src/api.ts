import { refusal } from '@banca/contracts/codes';
import type { Parsed, Route } from '@banca/contracts/route';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { Refused } from '@banca/sdk/ui/api/client';
import { tabShelf } from '@banca/sdk/ui/session/storage';
import { Store } from '@banca/sdk/ui/store';
import { z } from 'zod';

const REQUEST_LIMIT_MS = 120_000;

/** Kept for this tab alone, so that it outlives a reload and nothing more. */
export const operatorKey = new Store(tabShelf.read('operator-key', z.string()));
operatorKey.subscribe(() => tabShelf.write('operator-key', operatorKey.get()));

let clockSkewMs = 0;

/** The gateway's clock, so that a computer whose own is wrong cannot shorten an exclusion. */
export function serverTime(): number {
  return Date.now() + clockSkewMs;
}

export interface Request {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  file?: ArrayBuffer;
  idempotencyKey?: string;
}

function urlOf(route: Route, { params = {}, query = {} }: Request): URL {
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined && value !== '') url.searchParams.set(name, String(value));
  return url;
}

/** Never retried, unlike a player's requests: staff need to see that something is down. */
async function send(route: Route, request: Request, key = operatorKey.get()): Promise<Response> {
  const { body, file, idempotencyKey } = request;
  const headers = new Headers({ authorization: `Bearer ${key}` });
  if (idempotencyKey) headers.set('idempotency-key', idempotencyKey);
  if (file || body) headers.set('content-type', file ? 'application/octet-stream' : 'application/json');
  const response = await fetch(urlOf(route, request), {
    method: route.method,
    headers,
    body: file ?? (body ? JSON.stringify(body) : null),
    cache: 'no-store',
    signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
  });
  clockSkewMs = Date.parse(response.headers.get('date') ?? '') - Date.now() || 0;
  if (response.ok) return response;
  if (response.status === 401) operatorKey.set(null);
  const problem = refusal.safeParse(await response.json().catch(() => null)).data;
  throw new Refused(problem ?? { code: 'INTERNAL', detail: `HTTP ${response.status}` });
}

export async function ask<R extends Route>(route: R, request: Request = {}): Promise<Parsed<R, 'reply'>> {
  const response = await send(route, request);
  return route.reply?.parse(await response.json()) as Parsed<R, 'reply'>;
}

export async function signIn(key: string): Promise<void> {
  // A header cannot carry other characters, so no key has them.
  if (!/^[!-~]+$/.test(key)) throw new Refused({ code: 'UNAUTHORIZED', detail: '' });
  await send(OPERATOR_ROUTES.operator, {}, key);
  operatorKey.set(key);
}

export function save(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Under the name that the gateway gives it. */
export async function download(route: Route, request: Request): Promise<void> {
  const response = await send(route, request);
  const [, fileName = ''] = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  save(fileName, await response.blob());
}
