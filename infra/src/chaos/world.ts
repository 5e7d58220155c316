import http from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { headersOf, type Reply, type World } from '../crowd/client.ts';

/** Just over the gateway's own time limit, so that only a gateway that is frozen runs into it. */
const SILENCE_MS = 11_000;
const PATIENCE_MS = 180_000;
const CHECK_PAUSE_MS = 1000;
const CHECK_LIMIT_MS = 3000;

/**
 * Spreads requests over the gateways as a load balancer would. It passes over one that fails a request or its health
 * check, until that check passes.
 */
export function httpWorld(gateways: readonly string[]): World & { close(): void } {
  const agent = new http.Agent({ keepAlive: true, timeout: 30_000 });
  const sound = new Set(gateways);
  let isClosed = false;
  let turn = 0;

  async function watch(url: string): Promise<void> {
    for (; !isClosed; await sleep(CHECK_PAUSE_MS)) {
      const signal = AbortSignal.timeout(CHECK_LIMIT_MS);
      const isReady = await fetch(`${url}/readyz/gateway`, { signal })
        .then((reply) => reply.text().then(() => reply.ok))
        .catch(() => false);
      if (isReady) sound.add(url);
      else sound.delete(url);
    }
  }
  for (const url of gateways) void watch(url);

  function nextGateway(): string | undefined {
    const choices = sound.size > 0 ? [...sound] : gateways;
    return choices[turn++ % choices.length];
  }

  return {
    patienceMs: PATIENCE_MS,
    now: () => Date.now(),
    sleep: (millis) => sleep(millis),
    close() {
      isClosed = true;
      agent.destroy();
    },
    async send(request) {
      const url = nextGateway() ?? '';
      const options = { agent, method: request.method, headers: headersOf(request), timeout: SILENCE_MS };
      try {
        const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
          const sending = http.request(url + request.path, options, resolve).on('error', reject);
          sending
            .on('timeout', () => sending.destroy(new Error('silence')))
            .end(JSON.stringify(request.body));
        });
        return { status: response.statusCode ?? 0, body: JSON.parse(await text(response)) as Reply['body'] };
      } catch {
        sound.delete(url);
        return undefined;
      }
    },
  };
}
