import { httpWorld } from '../chaos/world.ts';
import type { World } from '../crowd/client.ts';

/**
 * A platform that keeps to the documented steps, and gives no free rounds before the upgrade is over. It uses the two
 * gateways in turn, whichever build they run. A retry that meets the other build may gain or lose a field that is new,
 * so those are left out of what it compares.
 */
export function platformOf(
  gateways: readonly string[],
  isUpgraded: () => boolean,
): World & { close(): void } {
  const [first, second] = gateways.map((url) => httpWorld([url]));
  if (!first || !second) throw new Error('two gateways are needed');
  let turn = 0;
  return {
    ...first,
    close() {
      first.close();
      second.close();
    },
    async send(request) {
      if (request.path.endsWith('/grants') && !isUpgraded())
        return { status: 400, body: { code: 'INVALID_REQUEST' } };
      const [one, other] = turn++ % 2 === 0 ? [first, second] : [second, first];
      const reply = (await one.send(request)) ?? (await other.send(request));
      if (!reply) return undefined;
      const { paidAt: _paidAt, values: _values, amountCents: _amountCents, ...body } = reply.body;
      return { ...reply, body };
    },
  };
}
