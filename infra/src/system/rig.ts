import { randomBytes } from 'node:crypto';
import { assemble, type InProcess } from '@banca/local/in-process';
import { databaseUrlFor, provision } from '@banca/local/provision';
import { newDeploymentSecrets } from '@banca/local/secrets';
import type { Topic } from '@banca/contracts/topics';
import type { Bus, BusRecord } from '@banca/runtime/bus/bus';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { type Env, required } from '@banca/runtime/config';
import type { Database } from '@banca/runtime/db/database';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { listen } from '@banca/runtime/http/server';
import { kafkaMark } from '@banca/runtime/kafka-history';
import { createLogger } from '@banca/runtime/log';
import pg from 'pg';
import { Operator } from './client.ts';
import { until } from './listener.ts';
import { freshDeployment } from './stack.ts';
import { TITLES } from './titles.ts';

export interface Dam {
  /** Resolves with what was held back, once there are this many records. */
  caught(count?: number): Promise<BusRecord[]>;
  /** Lets later records through. Those held back are lost, unless the test publishes them. */
  open(): void;
}

export interface Rig extends Pick<InProcess, 'services'> {
  url: string;
  env: Env;
  operator: Operator;
  database: pg.Pool;
  /** Past any dam. */
  bus: Bus;
  logLines: string[];
  /** Holds back what is published on a topic. */
  dam(topic: Topic): Dam;
  /** While set, two handlers take each batch at once, as in a rebalance. */
  isDoubled: boolean;
  skipSeconds(seconds: number): void;
  stop(): Promise<void>;
}

/** Every service in this process, on real Kafka and PostgreSQL, with a clock and a bus that a test can meddle with. */
export async function startRig(settings: Env = {}): Promise<Rig> {
  const env = { ...newDeploymentSecrets(TITLES), ...(await freshDeployment()), ...settings };
  await provision(env, TITLES);
  const logLines: string[] = [];
  const logger = (name: string): ReturnType<typeof createLogger> =>
    createLogger(name, 'debug', { write: (line) => void logLines.push(line) });
  const bus = createKafkaBus(kafkaConfigFromEnv(env, 'banca-rig'), logger('bus'));
  const dams = new Map<string, BusRecord[]>();
  const databases: Database[] = [];
  let skippedMs = 0;

  const system = await assemble({
    titles: TITLES,
    env,
    logger,
    randomBytes,
    isSandbox: false,
    restoreMark: kafkaMark(kafkaConfigFromEnv(env, 'banca-rig')),
    now: () => new Date(Date.now() + skippedMs).toISOString(),
    async database(service) {
      const database = connectPostgres(databaseUrlFor(env, service), service, 4);
      databases.push(database);
      return database;
    },
    bus: {
      close: () => bus.close(),
      publish: (records) => bus.publish(records.filter((record) => !dams.get(record.topic)?.push(record))),
      subscribe: (subscriber) =>
        bus.subscribe({
          ...subscriber,
          async handle(received) {
            // The broker knows nothing of the time that was skipped.
            const batch = received.map((delivery) => ({ ...delivery, sentAt: delivery.sentAt + skippedMs }));
            await Promise.all([subscriber.handle(batch), rig.isDoubled && subscriber.handle(batch)]);
          },
        }),
    },
  });
  const url = await listen(system.publicHttp, '127.0.0.1', 0);
  const database = new pg.Pool({ connectionString: env.DATABASE_URL, max: 2 });
  const rig: Rig = {
    url,
    env,
    bus,
    database,
    logLines,
    services: system.services,
    operator: new Operator({ url, operatorKey: required(env, 'BANCA_OPERATOR_KEY') }),
    isDoubled: false,
    dam(topic) {
      const held: BusRecord[] = [];
      dams.set(topic, held);
      return {
        caught: (count = 1) => until(() => held.length >= count).then(() => held),
        open: () => void dams.delete(topic),
      };
    },
    skipSeconds(seconds) {
      skippedMs += 1000 * seconds;
    },
    async stop() {
      await system.stop();
      await bus.close();
      await Promise.all([database.end(), ...databases.map((each) => each.close())]);
    },
  };
  system.start();
  await until(async () => (await rig.operator.send('GET', '/readyz')).status === 200);
  return rig;
}
