import { type ServiceName, servicesOf } from '@banca/contracts/services';
import { secret } from '@banca/runtime/config';
import type { Context, Service } from '@banca/runtime/context';
import type { Database } from '@banca/runtime/db/database';
import { createAsk, type Transport } from '@banca/runtime/http/peers';
import type { Logger } from '@banca/runtime/log';
import { OutageError } from '@banca/runtime/outage';
import { createService } from './services.ts';

export interface Parts extends Pick<Context, 'env' | 'titles' | 'isSandbox' | 'bus' | 'now' | 'randomBytes'> {
  database(service: ServiceName): Promise<Database>;
  logger(service: ServiceName): Logger;
}

export interface InProcess {
  services: ReadonlyMap<ServiceName, Service>;
  publicHttp: NonNullable<Service['publicHttp']>;
  start(): void;
  stop(): Promise<void>;
}

/** Every service in one process. They call each other's routes without sockets. */
export async function assemble(parts: Parts): Promise<InProcess> {
  const { env, titles, isSandbox, bus, now, randomBytes } = parts;
  const services = new Map<ServiceName, Service>();
  const transport: Transport = async (name, { method, path, headers, body }) => {
    const service = services.get(name);
    if (!service) throw new OutageError(`${name} is not running`);
    const reply = await service.http.inject({ method, url: path, headers, payload: body });
    return { status: reply.statusCode, body: reply.body };
  };
  const ask = createAsk(transport, secret(env, 'BANCA_SERVICE_KEY'));
  for (const name of servicesOf(titles)) {
    services.set(
      name,
      await createService({
        name,
        env,
        titles,
        isSandbox,
        bus,
        now,
        randomBytes,
        ask,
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
