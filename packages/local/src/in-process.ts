import { type ServiceName, servicesOf } from '@banca/contracts/services';
import type { Context, Service } from '@banca/runtime/context';
import type { Database } from '@banca/runtime/db/database';
import { type Ask, createAsk, type Transport } from '@banca/runtime/http/peers';
import { keyForCalls, withOwnKeys } from '@banca/runtime/http/service-keys';
import type { Logger } from '@banca/runtime/log';
import { OutageError } from '@banca/runtime/outage';
import { createService } from './services.ts';

export interface Parts
  extends Pick<
    Context,
    'env' | 'titles' | 'isSandbox' | 'bus' | 'now' | 'randomBytes' | 'restoreMark' | 'isRecovering'
  > {
  database(service: ServiceName): Promise<Database>;
  logger(service: ServiceName): Logger;
}

export interface InProcess {
  services: ReadonlyMap<ServiceName, Service>;
  publicHttp: NonNullable<Service['publicHttp']>;
  /** Calls a service under the service key. */
  ask: Ask;
  start(): void;
  stop(): Promise<void>;
}

/** Every service in one process. They call each other's routes without sockets. */
export async function assemble(parts: Parts): Promise<InProcess> {
  const { env, titles, isSandbox, bus, now, randomBytes, restoreMark, isRecovering } = parts;
  const services = new Map<ServiceName, Service>();
  const transport: Transport = async (name, { method, path, headers, body }) => {
    const service = services.get(name);
    if (!service) throw new OutageError(`${name} is not running`);
    const reply = await service.http.inject({ method, url: path, headers, payload: body });
    return { status: reply.statusCode, body: reply.body };
  };
  for (const name of servicesOf(titles)) {
    const own = withOwnKeys(env, name);
    services.set(
      name,
      await createService({
        name,
        env: own,
        restoreMark,
        isRecovering,
        titles,
        isSandbox,
        bus,
        now,
        randomBytes,
        ask: createAsk(transport, keyForCalls(own, name)),
        db: await parts.database(name),
        log: parts.logger(name),
      }),
    );
  }
  const publicHttp = services.get('gateway')?.publicHttp;
  if (!publicHttp) throw new Error('the gateway has no public server');

  return {
    services,
    publicHttp,
    ask: createAsk(transport, keyForCalls(env, 'gateway')),
    start() {
      for (const service of services.values()) service.start();
    },
    async stop() {
      // The gateway goes first, while the others can still answer it; the wallet, which the others call, goes last.
      const order = ['gateway', 'seed', ...titles.map((title) => title.id), 'wallet'];
      for (const name of order) await services.get(name)?.stop();
    },
  };
}
