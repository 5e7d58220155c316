import { Casino } from '@banca/casino/casino';
import { randomFaults } from '@banca/casino/faults';
import type { Post } from '@banca/dialects/http';
import { CrowdCasino } from '../crowd/casino.ts';
import type { Dice } from '../crowd/dice.ts';
import type { FaultInjector } from './fault-injector.ts';
import type { Timeline } from './timeline.ts';

const FAULT_SHARE = 0.15;
const CALLS_BETWEEN_OUTAGES = 150;
const OUTAGE_MS = 15_000;

/** A casino that Banca reaches with no socket. It speaks `softswiss`: RSA signs on a thread, off the simulated clock. */
export function simulatedCasino(
  timeline: Timeline,
  injector: FaultInjector,
  dice: Dice,
): { outside: CrowdCasino; post: Post } {
  const casino = new Casino('casino', 'softswiss');
  const anyFault = randomFaults(FAULT_SHARE, () => dice.below(1000) / 1000);
  let downUntil = 0;
  casino.faultFor = () => {
    if (injector.isOff) return undefined;
    if (casino.counts.calls % CALLS_BETWEEN_OUTAGES === CALLS_BETWEEN_OUTAGES - 1)
      downUntil = timeline.now() + dice.below(OUTAGE_MS);
    return timeline.now() < downUntil ? 'lostRequest' : anyFault();
  };

  async function post({ url, headers, body }: Parameters<Post>[0]): ReturnType<Post> {
    await timeline.sleep(dice.below(60));
    const reply = await casino.answer({ path: url.pathname, headers, body });
    await timeline.sleep(dice.below(60));
    if (!reply) throw new Error('the connection was dropped');
    return reply;
  }
  return { outside: new CrowdCasino(casino, 'http://127.0.0.1'), post };
}
