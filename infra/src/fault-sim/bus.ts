import type { Bus, BusRecord, Delivery, Subscriber, Subscription } from '@banca/runtime/bus/bus';
import { CATCH_UP_MS } from '@banca/runtime/bus/limits';
import { OutageError } from '@banca/runtime/outage';
import type { Timeline } from './timeline.ts';
import type { FaultInjector } from './fault-injector.ts';

const MAX_BATCH = 200;
const COMMIT_MS = 1000;

interface Group {
  topics: readonly string[];
  member: Subscriber | undefined;
  arrived: Delivery[];
  /** All that was not lost on its way here. */
  history: Delivery[];
  /** Those of them that no handler has finished with yet. */
  unhandled: Set<Delivery>;
  isTaking: boolean;
}

function succeeds(work: Promise<void>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}

/**
 * An in-process bus that is worse than Kafka: each record takes its own time to each group, so nothing keeps its
 * order, and it may arrive twice, reach two handlers at once, or never arrive.
 */
export class FaultyBus implements Bus {
  /** All that was ever published. */
  readonly log: Delivery[] = [];
  private readonly groups = new Map<string, Group>();
  private readonly timeline: Timeline;
  private readonly injector: FaultInjector;
  private travelling = 0;

  constructor(timeline: Timeline, injector: FaultInjector) {
    this.timeline = timeline;
    this.injector = injector;
  }

  isIdle(): boolean {
    return this.travelling === 0 && [...this.groups.values()].every((group) => !group.isTaking);
  }

  private later(millis: number, step: () => Promise<void> | void): void {
    this.travelling++;
    void this.timeline
      .sleep(millis)
      .then(step)
      .finally(() => this.travelling--);
  }

  private send(group: Group, deliveries: readonly Delivery[]): void {
    this.later(this.injector.delayMs(), () => {
      group.arrived.push(...deliveries);
      void this.take(group);
    });
  }

  private async hand(group: Group, member: Subscriber, batch: readonly Delivery[]): Promise<void> {
    const { beforeCommit } = member;
    const wasHandled = await succeeds(member.handle(batch));
    if (wasHandled) for (const delivery of batch) group.unhandled.delete(delivery);
    if (!wasHandled || this.injector.injects('crashBeforeAcknowledging')) this.send(group, batch);
    else if (beforeCommit)
      this.later(this.injector.dice.below(COMMIT_MS), async () => {
        if (!(await succeeds(beforeCommit(this.injector.dice.below(COMMIT_MS))))) this.send(group, batch);
      });
  }

  private async take(group: Group): Promise<void> {
    if (group.isTaking) return;
    group.isTaking = true;
    const { dice } = this.injector;
    while (group.member && group.arrived.length > 0) {
      const { member } = group;
      const batch = group.arrived.splice(0, dice.chance(0.8) ? MAX_BATCH : 1 + dice.below(4));
      // As in a rebalance, when the old owner of a partition is still at work.
      if (this.injector.injects('rivalHandler'))
        this.later(dice.below(40), () => this.hand(group, member, batch));
      await this.hand(group, member, batch);
    }
    group.isTaking = false;
  }

  async publish(records: readonly BusRecord[]): Promise<void> {
    const { injector } = this;
    const fails = injector.injects('crashWhilePublishing');
    for (const { topic, key, value, headers } of records) {
      if (fails && injector.dice.chance(0.5)) continue;
      const delivery = {
        topic,
        key: Buffer.from(key),
        value: Buffer.from(value),
        headers,
        position: `0:${this.log.length}`,
        sentAt: this.timeline.now(),
      };
      this.log.push(delivery);
      for (const group of this.groups.values()) {
        if (!group.topics.includes(topic) || injector.injects('loss')) continue;
        group.history.push(delivery);
        group.unhandled.add(delivery);
        this.send(group, [delivery]);
        if (injector.injects('duplicate'))
          this.later(injector.delayMs() * 10, () => this.send(group, [delivery]));
      }
    }
    if (fails) throw new OutageError('simulated crash while publishing');
  }

  subscribe(subscriber: Subscriber): Subscription {
    const { group: name, topics, transient } = subscriber;
    const group = this.groups.get(name) ?? {
      topics,
      member: undefined,
      arrived: [],
      history: [],
      unhandled: new Set(),
      isTaking: false,
    };
    this.groups.set(name, group);
    group.member = subscriber;
    void this.take(group);
    return {
      ready: () => group.member === subscriber,
      lag: () => group.arrived.length,
      caughtUp: async () => {
        const earlier = [...group.unhandled];
        const isDone = (): boolean => !earlier.some((delivery) => group.unhandled.has(delivery));
        for (let waited = 0; !isDone() && waited < CATCH_UP_MS; waited += 100) await this.timeline.sleep(100);
        return isDone();
      },
      stop: async () => {
        if (group.member === subscriber) group.member = undefined;
        if (transient) this.groups.delete(name);
      },
    };
  }

  /** Gives every group its topics again, from the first record. What was lost stays lost: a bet would be a new one. */
  rewind(): void {
    for (const group of this.groups.values()) this.send(group, [...group.history]);
  }

  async close(): Promise<void> {
    this.groups.clear();
  }
}
