import type { EventEmitter } from 'node:events';
import { Agent, type Dispatcher } from 'undici';

const MAX_REPLY_BYTES = 65_536;
/** undici's timers can run out this much too soon. */
const TIMER_STEP_MS = 500;
const UTF_8 = new TextDecoder();

export interface HttpRequest {
  url: URL;
  headers: Record<string, string>;
  body: Buffer;
  /** Limits connecting too, or a call that has timed out would keep its place in the pool. */
  timeoutMs: number;
  /** Emits `abort` when the caller gives up. An AbortSignal for each call keeps Node 20's collector busy. */
  signal: EventEmitter;
}

export type Post = (request: HttpRequest) => Promise<{ status: number; body: string }>;

export interface HttpClient {
  post: Post;
  close(): Promise<void>;
}

/**
 * Keeps a pool of connections for each host, and follows no redirect. A connection is free only a moment after its
 * reply, so without `connections` a queue of calls would open twice as many as are in flight.
 */
export function createHttpClient(connections?: number): HttpClient {
  const agents = new Map<number, Agent>();
  function agentFor(timeoutMs: number): Agent {
    const agent =
      agents.get(timeoutMs) ??
      new Agent({ connections, connectTimeout: timeoutMs + TIMER_STEP_MS, maxResponseSize: MAX_REPLY_BYTES });
    agents.set(timeoutMs, agent);
    return agent;
  }
  return {
    // `request` would make a stream of each small reply.
    post: ({ url, headers, body, timeoutMs, signal }) =>
      new Promise((resolve, reject) => {
        const chunks: Buffer[] = [];
        let status = 0;
        let call: Dispatcher.DispatchController | undefined;
        let isGivenUp = false;
        function giveUp(): void {
          isGivenUp = true;
          call?.abort(new Error('given up'));
        }
        signal.once('abort', giveUp);
        agentFor(timeoutMs).dispatch(
          { origin: url.origin, path: url.pathname, method: 'POST', headers, body },
          {
            onRequestStart(controller) {
              call = controller;
              if (isGivenUp) giveUp();
            },
            onResponseStart(_, code) {
              status = code;
            },
            onResponseData: (_, chunk) => void chunks.push(chunk),
            onResponseEnd: () => resolve({ status, body: UTF_8.decode(Buffer.concat(chunks)) }),
            onResponseError: (_, error) => reject(error),
          },
        );
      }),
    async close() {
      await Promise.all([...agents.values()].map((agent) => agent.destroy()));
    },
  };
}

/** Why money may not be sent to this address, if it may not. */
export function addressFault(address: string): string | undefined {
  if (!URL.canParse(address)) return 'must be a URL';
  const { protocol, hostname, username, password, search, hash } = new URL(address);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  if (protocol !== 'https:' && !(protocol === 'http:' && isLoopback))
    return 'must be https, unless it is loopback';
  return username || password || search || hash
    ? 'must have no user, password, query or fragment'
    : undefined;
}
