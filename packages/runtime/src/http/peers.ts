import { refusal } from '@banca/contracts/codes';
import type { Parsed, Route } from '@banca/contracts/route';
import { CURRENCY_HEADER, DEMO_HEADER, OPERATOR_HEADER } from '@banca/contracts/routes/operators';
import { ACTOR_HEADER } from '@banca/contracts/routes/services';
import type { ServiceName } from '@banca/contracts/services';
import { OutageError } from '../outage.ts';
import { Refused } from './refused.ts';

export interface PeerRequest {
  method: Route['method'];
  path: string;
  headers: Record<string, string>;
  body: string | undefined;
  timeoutMs?: number;
}

/** Rejects with an OutageError when no replica answers. */
export type Transport = (
  service: ServiceName,
  request: PeerRequest,
) => Promise<{ status: number; body: string }>;

export interface PeerCall<R extends Route> {
  params?: Parsed<R, 'params'>;
  query?: Partial<Parsed<R, 'query'>>;
  body?: Parsed<R, 'body'>;
  requestId?: string;
  actor?: string;
  /** For a route that names no account: whose it is, and in which currency. Left out, `default` and its first. */
  operator?: string;
  currency?: string;
  demo?: boolean;
}

/** Calls a route of another service. Its refusal is thrown as Refused, and its absence as OutageError. */
export type Ask = <R extends Route>(
  service: ServiceName,
  route: R,
  call?: PeerCall<R>,
) => Promise<Parsed<R, 'reply'>>;

export function pathOf(route: Route, params: object = {}, query: object = {}): string {
  const values = new Map(Object.entries(params));
  const path = route.path.replace(/\{(\w+)\}/g, (_match, name: string) =>
    encodeURIComponent(String(values.get(name))),
  );
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]): [string, string][] =>
      value === undefined ? [] : [[name, String(value)]],
    ),
  );
  return search.size === 0 ? path : `${path}?${search.toString()}`;
}

export function createAsk(transport: Transport, key: string | ((service: ServiceName) => string)): Ask {
  return async <R extends Route>(service: ServiceName, route: R, call: PeerCall<R> = {}) => {
    const headers: Record<string, string> = {
      authorization: `Bearer ${typeof key === 'string' ? key : key(service)}`,
      'content-type': 'application/json',
    };
    if (call.requestId) headers['idempotency-key'] = call.requestId;
    if (call.actor) headers[ACTOR_HEADER] = encodeURIComponent(call.actor);
    if (call.operator) headers[OPERATOR_HEADER] = call.operator;
    if (call.currency) headers[CURRENCY_HEADER] = call.currency;
    if (call.demo) headers[DEMO_HEADER] = 'true';
    const path = pathOf(route, call.params, call.query);
    const { status, body } = await transport(service, {
      method: route.method,
      path,
      headers,
      body: JSON.stringify(call.body),
      timeoutMs: route.timeoutMs,
    });

    // A 401 is between the two services, and no fault of whoever asked this one.
    if (status === 401) throw new OutageError(`${service} does not accept this BANCA_SERVICE_KEY`);
    if (status >= 500) throw new OutageError(`${service} answered ${status}: ${body.slice(0, 200)}`);
    if (status >= 400) throw new Refused(refusal.parse(JSON.parse(body)));
    return route.reply?.parse(JSON.parse(body)) as Parsed<R, 'reply'>;
  };
}
