import { randomBytes } from 'node:crypto';
import { assemble, type InProcess } from '@banca/local/in-process';
import type { BusRecord } from '@banca/runtime/bus/bus';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { type Env, required } from '@banca/runtime/config';
import { connectPglite } from '@banca/runtime/db/pglite';
import { listen } from '@banca/runtime/http/server';
import { createLogger } from '@banca/runtime/log';
import type { PGlite } from '@electric-sql/pglite';
import { Operator } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';

export interface SystemOptions {
  database: PGlite;
  env: Env;
  /** The time that its clock starts from. */
  startAt: string;
  /** Sees every record that is published, and says whether it arrives. */
  delivers?: (record: BusRecord) => boolean;
}

export interface System extends Pick<InProcess, 'services' | 'publicHttp' | 'stop'> {
  url: string;
  operator: Operator;
  now(): string;
  skip(millis: number): void;
}

/** Every service in this process, on a clock of its own, so that stored offers and sessions do not age. */
export async function startSystem({
  database,
  env,
  startAt,
  delivers = () => true,
}: SystemOptions): Promise<System> {
  let offsetMs = Date.parse(startAt) - Date.now();
  const now = (): string => new Date(Date.now() + offsetMs).toISOString();
  const bus = createMemoryBus(createLogger('bus', 'error'), now);
  const running = await assemble({
    titles: TITLES,
    env,
    now,
    randomBytes,
    isSandbox: true,
    bus: { ...bus, publish: (records) => bus.publish(records.filter(delivers)) },
    database: (service) => connectPglite(database, service),
    logger: (service) => createLogger(service, 'error'),
  });
  running.start();
  const url = await listen(running.publicHttp, '127.0.0.1', 0);
  return {
    services: running.services,
    publicHttp: running.publicHttp,
    url,
    now,
    operator: new Operator({ url, operatorKey: required(env, 'BANCA_OPERATOR_KEY') }),
    skip(millis) {
      offsetMs += millis;
    },
    async stop() {
      await running.stop();
      await bus.close();
    },
  };
}
