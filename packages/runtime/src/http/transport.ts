import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { servicesOf, type TitleAddress } from '@banca/contracts/services';
import { type Env, serviceUrls } from '../config.ts';
import { causeOf } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { PeerRequest, Transport } from './peers.ts';

const TIMEOUT_MS = 5000;
const MAX_QUICK_SOCKETS = 64;
const AGENT_OPTIONS = { keepAlive: true, timeout: 30_000 };

/** Calls other services over HTTP. Every service route is idempotent, so a failed call moves on to the next replica. */
export function createHttpTransport(env: Env, titles: readonly TitleAddress[]): Transport {
  const replicas = new Map(servicesOf(titles).map((service) => [service, serviceUrls(env, service, titles)]));
  // A route that may be slow has sockets of its own, or calls that wait on one casino could take them all.
  const poolsOf = (client: typeof http | typeof https): Record<'quick' | 'slow', http.Agent> => ({
    quick: new client.Agent({ ...AGENT_OPTIONS, maxSockets: MAX_QUICK_SOCKETS }),
    slow: new client.Agent(AGENT_OPTIONS),
  });
  const plain = { client: http, ...poolsOf(http) };
  const secure = { client: https, ...poolsOf(https) };

  async function send(
    url: URL,
    { method, path, headers, body, timeoutMs }: PeerRequest,
  ): ReturnType<Transport> {
    const { client, quick, slow } = url.protocol === 'https:' ? secure : plain;
    const agent = (timeoutMs ?? 0) > TIMEOUT_MS ? slow : quick;
    const options = { method, path, headers, agent, signal: AbortSignal.timeout(timeoutMs ?? TIMEOUT_MS) };
    const response = await new Promise<http.IncomingMessage>((resolve, reject) =>
      client.request(url, options, resolve).on('error', reject).end(body),
    );
    return { status: response.statusCode ?? 502, body: await text(response) };
  }

  return async (service, request) => {
    const urls = replicas.get(service) ?? [];
    let cause = '';
    let unavailable: Awaited<ReturnType<Transport>> | undefined;
    for (const url of urls) {
      try {
        const reply = await send(url, request);
        // This replica may be alone in having lost its database.
        if (reply.status !== 503) return reply;
        unavailable = reply;
      } catch (error) {
        cause = causeOf(error);
      }
      replicas.set(service, [...urls.filter((other) => other !== url), url]);
    }
    if (unavailable) return unavailable;
    throw new OutageError(`${service} is not answering: ${cause}`);
  };
}
