import http from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { headersOf, type Reply, type World } from '../crowd/client.ts';

/** Just over the gateway's own time limit, so that only a gateway that is frozen runs into it. */
const SILENCE_MS = 11_000;
const PATIENCE_MS = 180_000;

/** Spreads requests over the gateways as a load balancer would, passing over one that has just failed. */
export function httpWorld(gateways: readonly string[]): World & { close(): void } {
  const agent = new http.Agent({ keepAlive: true, timeout: 30_000 });
  const failedAt = new Map<string, number>();
  let turn = 0;

  function nextGateway(): string | undefined {
    const sound = gateways.filter((url) => Date.now() - (failedAt.get(url) ?? 0) > 2000);
    const choices = sound.length > 0 ? sound : gateways;
    return choices[turn++ % choices.length];
  }

  return {
    patienceMs: PATIENCE_MS,
    now: () => Date.now(),
    sleep: (millis) => sleep(millis),
    close: () => agent.destroy(),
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
        failedAt.set(url, Date.now());
        return undefined;
      }
    },
  };
}
