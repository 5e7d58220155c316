import { type Refusal, refusal } from '@banca/contracts/codes';
import type { Parsed, Route } from '@banca/contracts/route';
import { Store } from '../store.ts';

const REQUEST_LIMIT_MS = 30_000;
const RETRY_MS = [300, 600, 1200, 2500, 5000];
/** A Date header has whole seconds, so a smaller difference says nothing about the clocks. */
const SKEW_NOISE_MS = 3000;

export const bearerToken = new Store<string | null>(null);
/** How many requests are being retried right now. */
export const stalledRequests = new Store(0);
export const sessionEnded = new Store(false);

let clockSkewMs = 0;

export function serverNow(): number {
  return Date.now() + clockSkewMs;
}

/** The server's final no. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.detail);
  }
}

export function codeOf(error: unknown): string | null {
  return error instanceof Refused ? error.refusal.code : null;
}

export interface Request {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** After this time, a request that the server has not acknowledged is given up with `UNANSWERED`. */
  sendUntil?: number;
}

interface Answer {
  status: number;
  document: unknown;
  retryAfterMs: number;
}

function urlOf(route: Route, { params = {}, query = {} }: Request): string {
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Null if no whole answer arrived. */
async function sendOnce(route: Route, request: Request): Promise<Answer | null> {
  const headers = new Headers();
  const token = bearerToken.get();
  // The catalogue needs no session, but answers for the operator and currency of one.
  if (token && (route.caller === 'player' || route.path.startsWith('/v1/games')))
    headers.set('authorization', `Bearer ${token}`);
  if (request.idempotencyKey) headers.set('idempotency-key', request.idempotencyKey);
  if (request.body !== undefined) headers.set('content-type', 'application/json');
  try {
    const response = await fetch(urlOf(route, request), {
      method: route.method,
      headers,
      body: request.body === undefined ? null : JSON.stringify(request.body),
      cache: 'no-store',
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    });
    const skewMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
    clockSkewMs = Math.abs(skewMs) > SKEW_NOISE_MS ? skewMs : 0;
    return {
      status: response.status,
      document: parseJson(await response.text()),
      retryAfterMs: 1000 * (Number(response.headers.get('retry-after')) || 0),
    };
  } catch {
    return null;
  }
}

function isFinal({ status }: Answer): boolean {
  return status < 500 && status !== 202 && status !== 408 && status !== 429;
}

async function sendUntilAnswered(route: Route, request: Request): Promise<Answer> {
  let attempt = 0;
  let { sendUntil = Infinity } = request;
  try {
    for (;;) {
      if (Date.now() > sendUntil) throw new Refused({ code: 'UNANSWERED', detail: route.path });
      const answer = await sendOnce(route, request);
      request.signal?.throwIfAborted();
      if (answer && isFinal(answer)) return answer;
      if (answer?.status === 202) sendUntil = Infinity;
      if (attempt === 0) stalledRequests.set(stalledRequests.get() + 1);
      const delayMs = Math.max(
        RETRY_MS[Math.min(attempt, RETRY_MS.length - 1)] ?? 0,
        answer?.retryAfterMs ?? 0,
      );
      attempt += 1;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
      request.signal?.throwIfAborted();
    }
  } finally {
    if (attempt > 0) stalledRequests.set(stalledRequests.get() - 1);
  }
}

/** Sends the same request, under the same key, until it is answered or refused, or `signal` gives up. */
export async function call<R extends Route>(route: R, request: Request = {}): Promise<Parsed<R, 'reply'>> {
  const { status, document } = await sendUntilAnswered(route, request);
  if (status === 401) sessionEnded.set(true);
  if (status >= 400) {
    throw new Refused(refusal.safeParse(document).data ?? { code: 'INTERNAL', detail: `HTTP ${status}` });
  }
  return route.reply?.parse(document) as Parsed<R, 'reply'>;
}
