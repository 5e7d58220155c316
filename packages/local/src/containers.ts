import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PostgreSqlContainer } from '@testcontainers/postgresql';
import { GenericContainer, Wait } from 'testcontainers';
import { type Container, keepContainer, removeLeftovers } from './docker-engine.ts';
import { readIfThere } from './lock.ts';
import { freePort } from './ports.ts';
import { postgresSettings } from './postgres.ts';

/** Confluent's 8.0 is Apache Kafka 4.0. */
const KAFKA_IMAGE = 'confluentinc/cp-kafka:8.0.0';
/** The volumes of version 1.0.0 were formatted with this id. */
const KAFKA_CLUSTER_ID = '4L6g3nShT-eMCtK--X86sw';
const POSTGRES_IMAGE = 'postgres:17-alpine';

/** Random, and the same at every start if there is a folder to keep it in. */
function keptValue(dir: string | undefined, name: string): string {
  const value = (dir && readIfThere(join(dir, name))) || randomBytes(16).toString('hex');
  if (!dir) return value;
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  writeFileSync(join(dir, name), value, { mode: 0o600 });
  return value;
}

/**
 * The container is named for the volume that `dir` names, so Docker itself refuses a second on the same data.
 * A named volume outlives its container, and has none of a bind mount's trouble with owners.
 */
function startContainer(
  title: string,
  dir: string | undefined,
  target: string,
  describe: () => GenericContainer,
): Promise<Container> {
  const volume = `banca-${keptValue(dir, 'volume')}`;
  const name = `${volume}-${title.toLowerCase()}`;
  return keepContainer(title, async () => {
    await removeLeftovers(name, volume);
    return describe()
      .withName(name)
      .withBindMounts(dir ? [{ source: volume, target }] : [])
      .start();
  });
}

/**
 * The image runs by its own command. Testcontainers' Kafka module would put a script in front of it, which does
 * not pass SIGTERM on, to learn a port that is chosen here instead.
 */
export async function startKafkaContainer(dir?: string): Promise<Container & { address: string }> {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const container = await startContainer('Kafka', dir, '/var/lib/kafka/data', () =>
    new GenericContainer(KAFKA_IMAGE)
      .withExposedPorts({ container: 9093, host: port })
      .withEnvironment({
        CLUSTER_ID: KAFKA_CLUSTER_ID,
        KAFKA_NODE_ID: '1',
        KAFKA_PROCESS_ROLES: 'broker,controller',
        KAFKA_LISTENERS: 'PLAINTEXT://0.0.0.0:9093,BROKER://0.0.0.0:9092,CONTROLLER://0.0.0.0:9094',
        KAFKA_ADVERTISED_LISTENERS: `PLAINTEXT://${address},BROKER://localhost:9092`,
        KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: 'PLAINTEXT:PLAINTEXT,BROKER:PLAINTEXT,CONTROLLER:PLAINTEXT',
        KAFKA_INTER_BROKER_LISTENER_NAME: 'BROKER',
        KAFKA_CONTROLLER_LISTENER_NAMES: 'CONTROLLER',
        KAFKA_CONTROLLER_QUORUM_VOTERS: '1@localhost:9094',
        KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: '1',
        KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: '1',
        KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: '1',
        KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: '1',
        KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false',
        KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: '0',
      })
      // The ports open before the broker can create topics.
      .withWaitStrategy(Wait.forLogMessage('Kafka Server started'))
      .withStartupTimeout(180_000),
  );
  return { ...container, address };
}

export async function startPostgresContainer(dir?: string): Promise<Container & { url: string }> {
  const port = await freePort();
  const password = keptValue(dir, 'password');
  const container = await startContainer('PostgreSQL', dir, '/var/lib/postgresql/data', () =>
    new PostgreSqlContainer(POSTGRES_IMAGE)
      .withExposedPorts({ container: 5432, host: port })
      .withDatabase('banca')
      .withUsername('postgres')
      .withPassword(password)
      // The health check connects over TCP, which the temporary server of a first start does not offer.
      .withWaitStrategy(Wait.forHealthCheck())
      .withCommand([
        'postgres',
        ...Object.entries(postgresSettings()).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
      ]),
  );
  return { ...container, url: `postgres://postgres:${password}@127.0.0.1:${port}/banca` };
}
