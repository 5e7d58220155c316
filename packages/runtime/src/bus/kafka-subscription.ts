import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, type Logger } from '../log.ts';
import type { Delivery, Subscriber, Subscription } from './bus.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { ADMIN_LIMIT_MS, withAdmin } from './kafka-link.ts';
import { joinGroup, type Member, type Positions } from './kafka-member.ts';
import { endsOf, offsetsBehind } from './kafka-offsets.ts';
import { backoffMs } from './limits.ts';
import { createMerger } from './merger.ts';

const UNABLE = 'it cannot work, so its share is left to the others';
/** Longer than a dead member keeps its partitions. */
const STANDSTILL_MS = 12_000;

/** Keeps a subscriber in its group, with a new member whenever the last one fails. */
export function subscribeToKafka(
  config: KafkaConfig,
  subscriber: Subscriber,
  log: Logger,
  canWork: () => Promise<boolean>,
): Subscription {
  const { group } = subscriber;
  const merger = createMerger({ ...subscriber, handle }, log);
  const stopping = new AbortController();
  let member: Member | undefined;
  let kept: Positions | undefined;
  let failures = 0;
  let lastCause: string | undefined;
  let stopped: Promise<void> | undefined;

  let steppingAside: Promise<void> | undefined;
  let isUnable = false;
  let behindSince = new Map<string, number>();

  async function handle(batch: readonly Delivery[]): Promise<void> {
    try {
      await subscriber.handle(batch);
    } catch (error) {
      steppingAside ??= stepAsideIfUnable().finally(() => {
        steppingAside = undefined;
      });
      throw error;
    }
  }

  /** A member that still reaches the broker would keep its partitions, and its players would wait for it alone. */
  async function stepAsideIfUnable(): Promise<void> {
    if (subscriber.transient || (await canWork()) || stopping.signal.aborted) return;
    isUnable = true;
    await member?.leave();
  }

  /**
   * If a commit is lost or overwritten by an older one, a quiet partition stays behind for ever, and no offer expires.
   * Joining again makes every member read on from the stored offsets.
   */
  async function caughtUp(): Promise<boolean> {
    const behind = await offsetsBehind(config, subscriber, kept);
    const now = performance.now();
    behindSince = new Map(behind.map((offset) => [offset, behindSince.get(offset) ?? now]));
    const [still] = [...behindSince].find(([, since]) => now - since > STANDSTILL_MS) ?? [];
    if (still && !subscriber.transient && member?.ready() && member.lag() === 0) {
      log.warn({ group, offset: still }, "the group's offset stands still; joining again");
      behindSince.clear();
      await member.leave();
    }
    return behind.length === 0;
  }

  function onJoin(): void {
    failures = 0;
    lastCause = undefined;
    log.info({ group }, 'joined the consumer group');
  }

  async function serve(): Promise<string> {
    if (isUnable && !(await canWork())) return UNABLE;
    isUnable = false;
    if (subscriber.transient) kept ??= await endsOf(config, subscriber);
    if (stopping.signal.aborted) return 'stopped';
    member = joinGroup({ config, subscriber, merger, log, kept, onJoin });
    const cause = await member.ended;
    return isUnable ? UNABLE : cause;
  }

  async function supervise(): Promise<void> {
    while (!stopping.signal.aborted) {
      const cause = await serve().catch(causeOf);
      if (stopping.signal.aborted) return;
      if (cause !== lastCause) log.warn({ group, cause }, 'out of the consumer group; trying to join');
      lastCause = cause;
      await sleep(backoffMs(failures++), undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }
  const supervising = supervise();

  async function stop(): Promise<void> {
    const inTouch = member?.ready() ?? false;
    stopping.abort();
    await member?.leave();
    await supervising;
    if (!subscriber.transient || !inTouch) return;
    // Should this fail, the broker forgets an empty group without offsets by itself.
    await withAdmin(config, ADMIN_LIMIT_MS, (admin) => admin.deleteGroups([config.prefix + group])).catch(
      (error: unknown) => log.debug({ group, cause: causeOf(error) }, 'transient group not deleted'),
    );
  }

  return {
    ready: () => member?.ready() ?? false,
    lag: () => member?.lag() ?? 0,
    caughtUp: () =>
      caughtUp().catch((error: unknown) => {
        log.warn({ group, cause: causeOf(error) }, 'cannot tell whether the group has caught up');
        return false;
      }),
    stop: () => {
      stopped ??= stop();
      return stopped;
    },
  };
}
