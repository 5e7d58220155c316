import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KafkaContainer } from '@testcontainers/kafka';
import { PostgreSqlContainer } from '@testcontainers/postgresql';
import { getContainerRuntimeClient, Wait } from 'testcontainers';
import { readIfThere } from './lock.ts';
import { postgresSettings } from './postgres.ts';

/** Testcontainers' Kafka module drives only Confluent's image; 8.0 is Apache Kafka 4.0. */
const KAFKA_IMAGE = 'confluentinc/cp-kafka:8.0.0';
const POSTGRES_IMAGE = 'postgres:17-alpine';

export function engineAnswers(): Promise<boolean> {
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

function keptValue(dir: string, name: string): string {
  const file = join(dir, name);
  const value = readIfThere(file) ?? randomBytes(16).toString('hex');
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  writeFileSync(file, value, { mode: 0o600 });
  return value;
}

/** A named volume outlives its container, and has none of a bind mount's trouble with owners. */
function volumes(dir: string | undefined, target: string): { source: string; target: string }[] {
  return dir ? [{ source: `banca-${keptValue(dir, 'volume')}`, target }] : [];
}

/** With `dir`, the data is kept in a volume that `dir` names. */
export async function startKafkaContainer(
  dir?: string,
): Promise<{ address: string; stop(): Promise<unknown> }> {
  const container = await new KafkaContainer(KAFKA_IMAGE)
    .withKraft()
    // The ports open before the broker can create topics.
    .withWaitStrategy(Wait.forLogMessage('Kafka Server started'))
    .withEnvironment({
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false',
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: '0',
    })
    .withBindMounts(volumes(dir, '/var/lib/kafka/data'))
    .start();
  return {
    address: `${container.getHost()}:${container.getMappedPort(9093)}`,
    stop: () => container.stop({ timeout: 30_000 }),
  };
}

export async function startPostgresContainer(
  dir?: string,
): Promise<{ url: string; stop(): Promise<unknown> }> {
  const container = await new PostgreSqlContainer(POSTGRES_IMAGE)
    .withDatabase('banca')
    .withUsername('postgres')
    .withPassword(dir ? keptValue(dir, 'password') : randomBytes(16).toString('hex'))
    .withCommand([
      'postgres',
      ...Object.entries(postgresSettings()).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ])
    .withBindMounts(volumes(dir, '/var/lib/postgresql/data'))
    .start();
  return { url: container.getConnectionUri(), stop: () => container.stop({ timeout: 30_000 }) };
}
