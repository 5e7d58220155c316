import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ServiceName, servicePort } from '@banca/contracts/services';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { type Clock, createClock } from '@banca/runtime/clock';
import { ConfigError, databaseUrl, type Env, wholeNumber } from '@banca/runtime/config';
import type { Context, Service } from '@banca/runtime/context';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { createAsk } from '@banca/runtime/http/peers';
import { keyForCalls } from '@banca/runtime/http/service-keys';
import { kafkaMark } from '@banca/runtime/kafka-history';
import { listen } from '@banca/runtime/http/server';
import { createHttpTransport } from '@banca/runtime/http/transport';
import { createLogger, logDestination, logLevel } from '@banca/runtime/log';
import { OutageError } from '@banca/runtime/outage';
import { periodic } from '@banca/runtime/periodic';
import { createService } from './services.ts';

const DATABASE_WAIT_MS = 60_000;
const CLOCK_CHECK_MS = 5000;

export interface ServeOptions {
  host: string;
  /** The gateway's public port, or any other service's only one. */
  port?: number;
  /** Where the gateway has its metrics and service routes. */
  serviceHost?: string;
  servicePort?: number;
}

async function createOnceDatabaseAnswers(context: Context, clock: Clock): Promise<Service> {
  let deadline: number | undefined;
  for (;;) {
    try {
      await clock.check();
      return await createService(context);
    } catch (error) {
      // From the first failure, since a migration may have run for minutes before it.
      deadline ??= performance.now() + DATABASE_WAIT_MS;
      if (!(error instanceof OutageError) || performance.now() > deadline) throw error;
      context.log.warn({ cause: error.message }, 'waiting for the database');
      await sleep(1000);
    }
  }
}

/** Runs one service on Kafka and PostgreSQL. Returns the way to stop it. */
export async function serve(
  name: ServiceName,
  env: Env,
  titles: Context['titles'],
  options: ServeOptions,
): Promise<() => Promise<void>> {
  if (name !== 'gateway' && (options.serviceHost ?? options.servicePort) !== undefined)
    throw new ConfigError(`${name} has one port, set by --host and --port; only the gateway has two`);
  const log = createLogger(name, logLevel(env), logDestination());
  const ask = createAsk(createHttpTransport(env, titles), keyForCalls(env, name));
  const db = connectPostgres(databaseUrl(env), name, wholeNumber(env, 'BANCA_DB_POOL_SIZE', 8, 2, 200));
  const clock = createClock(db, log);
  const kafka = kafkaConfigFromEnv(env, `banca-${name}`);
  const hasDatabase = (): Promise<boolean> =>
    clock.check().then(
      () => true,
      () => false,
    );
  const bus = createKafkaBus(kafka, log, { now: clock.now, canWork: hasDatabase });
  const service = await createOnceDatabaseAnswers(
    {
      name,
      env,
      titles,
      isSandbox: false,
      restoreMark: kafkaMark(kafka),
      bus,
      db,
      ask,
      log,
      randomBytes,
      now: () => new Date(clock.now()).toISOString(),
    },
    clock,
  );
  const clockChecks = periodic('check of the clock', CLOCK_CHECK_MS, log, clock.check);

  const ownPort = (service.publicHttp ? options.servicePort : options.port) ?? servicePort(name, titles);
  const serviceUrl = await listen(service.http, options.serviceHost ?? options.host, ownPort);
  const publicUrl =
    service.publicHttp && (await listen(service.publicHttp, options.host, options.port ?? 8080));
  service.start();
  clockChecks.start();
  log.info({ serviceUrl, publicUrl }, 'started');

  return async () => {
    await service.stop();
    await Promise.all([bus.close(), clockChecks.stop()]);
    await db.close();
    log.info('stopped');
  };
}
