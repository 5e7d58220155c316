import { createService } from '@banca/local/services';
import type { ServiceName } from '@banca/contracts/services';
import type { Post } from '@banca/dialects/http';
import type { Bus, Subscription } from '@banca/runtime/bus/bus';
import { type Env, required } from '@banca/runtime/config';
import type { Service } from '@banca/runtime/context';
import type { Database } from '@banca/runtime/db/database';
import { connectPglite } from '@banca/runtime/db/pglite';
import { createAsk, type PeerRequest } from '@banca/runtime/http/peers';
import { createLogger } from '@banca/runtime/log';
import { OutageError } from '@banca/runtime/outage';
import type { PGlite } from '@electric-sql/pglite';
import type { Dice } from '../crowd/dice.ts';
import type { FaultyBus } from './bus.ts';
import type { Timeline } from './timeline.ts';
import type { FaultInjector } from './fault-injector.ts';
import { SERVICES, TITLES } from '../system/titles.ts';

const MAX_SKEW_MS = 300;
const MAX_DOWN_MS = 5000;

export interface Parts {
  env: Env;
  pglite: PGlite;
  bus: FaultyBus;
  timeline: Timeline;
  injector: FaultInjector;
  /** The services' random bytes. */
  dice: Dice;
  /** The way to an operator's own wallet. */
  post: Post;
}

/** One life of a service. Once it is dead, nothing that it still tries reaches the bus or the database. */
interface Life {
  phase: 'starting' | 'running' | 'dead';
  service?: Service;
  subscriptions: Subscription[];
}

/** The real services, with a chance of failure at every step that leaves a process. */
export class FaultySystem {
  private readonly parts: Parts;
  private readonly lives = new Map<ServiceName, Life>();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  isWhole(): boolean {
    return SERVICES.every((name) => this.lives.get(name)?.phase === 'running');
  }

  async start(): Promise<void> {
    for (const name of SERVICES) await this.startService(name);
  }

  /** Runs a service's periodic work now. It may fail half way, as any step may. */
  async tick(name: ServiceName): Promise<void> {
    await this.lives
      .get(name)
      ?.service?.tick()
      .catch(() => undefined);
  }

  private async startService(name: ServiceName): Promise<void> {
    const { env, pglite, timeline, injector, dice, post } = this.parts;
    const life: Life = { phase: 'starting', subscriptions: [] };
    const skewMs = injector.dice.below(2 * MAX_SKEW_MS) - MAX_SKEW_MS;
    const ask = createAsk(
      async (peer, request) => {
        const reply = life.phase === 'dead' ? undefined : await this.call(peer, 'http', request);
        if (!reply) throw new OutageError(`${peer} is not answering`);
        return reply;
      },
      required(env, 'BANCA_SERVICE_KEY'),
    );
    const create = async (): Promise<Service> =>
      createService({
        titles: TITLES,
        name,
        env,
        ask,
        isSandbox: false,
        bus: this.busOf(life),
        db: this.databaseOf(name, life, await connectPglite(pglite, name)),
        log: createLogger(name, 'silent', { write: () => undefined }),
        now: () => new Date(timeline.now() + skewMs).toISOString(),
        postOutside: (request) =>
          life.phase === 'dead' ? Promise.reject(new Error('the process is dead')) : post(request),
        randomBytes: (count) => dice.bytes(count),
      }).then(async (service) => {
        await Promise.all([service.http.ready(), service.publicHttp?.ready()]);
        return service;
      });
    life.service = await timeline.instantly(create());
    life.phase = 'running';
    this.lives.set(name, life);
    life.service.start();
  }

  /** Forgets all that the service had in memory, and starts a new one a little later. */
  private kill(name: ServiceName, life: Life): void {
    const { timeline, injector } = this.parts;
    life.phase = 'dead';
    for (const subscription of life.subscriptions) void subscription.stop();
    void timeline.sleep(injector.dice.below(MAX_DOWN_MS)).then(async () => {
      await this.startService(name);
      // Only to end its timers.
      await life.service?.stop();
    });
  }

  private busOf(life: Life): Bus {
    const { bus, timeline, injector } = this.parts;
    return {
      async publish(records) {
        await timeline.sleep(injector.dice.below(5));
        if (life.phase === 'dead') throw new OutageError('the process is dead');
        await bus.publish(records);
      },
      subscribe(subscriber) {
        const subscription = bus.subscribe(subscriber);
        life.subscriptions.push(subscription);
        return subscription;
      },
      close: async () => undefined,
    };
  }

  private databaseOf(name: ServiceName, life: Life, real: Database): Database {
    const { timeline, injector } = this.parts;
    const step = async <T>(work: () => Promise<T>): Promise<T> => {
      await timeline.sleep(injector.dice.below(30));
      if (life.phase === 'dead') throw new OutageError('the process is dead');
      return timeline.instantly(work());
    };
    const crashAt = (moment: 'crashBeforeCommit' | 'crashAfterCommit'): void => {
      const dies = life.phase === 'running' && injector.injects('restart');
      if (dies) this.kill(name, life);
      if (dies || injector.injects(moment)) throw new OutageError(`simulated ${moment}`);
    };
    return {
      read: (work) => (life.phase === 'starting' ? real.read(work) : step(() => real.read(work))),
      async transact(keys, work) {
        if (life.phase === 'starting') return real.transact(keys, work);
        const outcome = await step(() =>
          real.transact(keys, async (tx) => {
            const decided = await work(tx);
            crashAt('crashBeforeCommit');
            return decided;
          }),
        );
        crashAt('crashAfterCommit');
        return outcome;
      },
      checkWritable: () => real.checkWritable(),
      close: () => real.close(),
    };
  }

  /** An HTTP call, which may be slow and may be lost on the way there or back. Undefined if no reply comes. */
  async call(
    name: ServiceName,
    port: 'http' | 'publicHttp',
    { method, path, headers, body }: PeerRequest,
  ): Promise<{ status: number; body: string } | undefined> {
    const { timeline, injector } = this.parts;
    await timeline.sleep(injector.dice.below(20));
    const life = this.lives.get(name);
    const isUp = (): boolean => life?.phase === 'running' && !injector.injects('lostCall');
    if (!isUp()) return undefined;
    const reply = await life?.service?.[port]?.inject({ method, url: path, headers, payload: body });
    await timeline.sleep(injector.delayMs());
    return reply && isUp() ? { status: reply.statusCode, body: reply.body } : undefined;
  }
}
