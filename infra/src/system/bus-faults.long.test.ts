import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineChild } from '@banca/local/child';
import { startKafka } from '@banca/local/kafka';
import { queryOnce, startPostgres } from '@banca/local/postgres';
import { runProgram } from '@banca/local/tools';
import { createKafkaBus, ensureTopics } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { createLogger } from '@banca/runtime/log';
import { OutageError } from '@banca/runtime/outage';
import { afterAll, beforeAll, describe, inject, test } from 'vitest';
import { makeCertificate } from './certificates.ts';
import { Operator } from './client.ts';
import { listen, until } from './listener.ts';
import { startStack } from './stack.ts';
import { SERVICES } from './titles.ts';

const dir = mkdtempSync(join(tmpdir(), 'banca-bus-'));
const layout = { partitions: 4, replicationFactor: 1 };
const silent = createLogger('test', 'silent');
afterAll(() => rmSync(dir, { recursive: true, force: true }));

/** Records under enough keys to reach every partition. */
const wave = (name) =>
  Array.from({ length: 40 }, (_, index) => ({ topic: 'a', key: `p${index}`, value: `${name}-${index}` }));
const hasWave = (listener, name) => wave(name).every(({ value }) => listener.values().includes(value));

test.concurrent('a frozen member loses its partitions, and takes its share again when it wakes', async ({
  expect,
  onTestFinished,
}) => {
  const env = { KAFKA_BROKERS: inject('kafkaBrokers'), KAFKA_PREFIX: `${randomUUID()}.` };
  const config = kafkaConfigFromEnv(env, 'test');
  await ensureTopics(config, ['a'], layout);
  const other = defineChild({
    name: 'member',
    program: process.execPath,
    args: ['--import', 'tsx', join(import.meta.dirname, 'bus-member.ts')],
    env,
    logFile: join(dir, 'member.log'),
    pidFile: join(dir, 'member.pid'),
    isReady: async (output) => (await output()).includes('joined the consumer group'),
  });
  const bus = createKafkaBus(config, silent);
  onTestFinished(() => other.kill().then(() => bus.close()));
  await other.restart();
  const ours = await listen(bus, { group: 'g', topics: ['a'] });

  other.signal('SIGSTOP');
  await bus.publish(wave('frozen'));
  await until(() => hasWave(ours, 'frozen'));

  other.signal('SIGCONT');
  await expect
    .poll(async () => bus.publish(wave('awake')).then(() => readFileSync(other.logFile, 'utf8')), {
      timeout: 60_000,
      interval: 500,
    })
    .toContain('handled awake');
});

describe.concurrent('a broker behind TLS and SASL', () => {
  const sasl = { username: 'banca', password: randomUUID() };
  const accountOf = (service) => ({
    KAFKA_SASL_MECHANISM: 'PLAIN',
    KAFKA_SASL_USERNAME: `banca-${service}`,
    KAFKA_SASL_PASSWORD: `${service}-${sasl.password}`,
  });
  const users = [
    `user_${sasl.username}="${sasl.password}"`,
    ...SERVICES.map((service) => `"user_banca-${service}"="${accountOf(service).KAFKA_SASL_PASSWORD}"`),
  ].join(' ');
  let broker;
  let tls;
  let stranger;

  beforeAll(async () => {
    [tls, stranger] = await Promise.all([makeCertificate(dir, 'broker'), makeCertificate(dir, 'stranger')]);
    broker = await startKafka({
      dir: join(dir, 'kafka'),
      secure: { tls: { ...tls, caFile: tls.certFile }, sasl },
      settings: {
        'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
        // The broker talks to itself in plain text, as no one.
        'super.users': `User:ANONYMOUS;User:${sasl.username}`,
        'listener.name.secure.plain.sasl.jaas.config': `org.apache.kafka.common.security.plain.PlainLoginModule required ${users};`,
      },
    });
    return () => broker.kill();
  });

  const settings = () => ({
    KAFKA_BROKERS: broker.secureAddress,
    KAFKA_PREFIX: `${randomUUID()}.`,
    KAFKA_TLS_CA_FILE: tls.certFile,
    KAFKA_TLS_CERT_FILE: tls.certFile,
    KAFKA_TLS_KEY_FILE: tls.keyFile,
    KAFKA_SASL_MECHANISM: 'PLAIN',
    KAFKA_SASL_USERNAME: sasl.username,
    KAFKA_SASL_PASSWORD: sasl.password,
  });
  const configOf = (changes = {}) => kafkaConfigFromEnv({ ...settings(), ...changes }, 'test');

  test('carries every title under its ACLs, with PostgreSQL behind TLS too', async ({
    expect,
    onTestFinished,
  }) => {
    const postgres = await startPostgres({ dir: join(dir, 'postgres'), tls });
    onTestFinished(() => postgres.stop());
    const DATABASE_URL = `${postgres.url}?sslmode=verify-full&sslrootcert=${tls.certFile}`;
    const env = { ...settings(), KAFKA_SASL_MECHANISM: 'SCRAM-SHA-512', DATABASE_URL };
    await runProgram(process.execPath, [inject('bundle'), 'acls', '--apply'], { env });
    const stack = await startStack({ env, envOf: accountOf });
    onTestFinished(() => stack.stop());

    const player = await new Operator(stack).player(100_000);
    for (const bet of [
      { game: 'flip', caseId: 'feira', stakeCents: 200 },
      { game: 'cyber-sampa', stakeCents: 100 },
      { game: 'besouro-turbo', stakeCents: 100 },
    ])
      expect((await player.play(bet)).status).toBe('settled');

    const asTitle = createKafkaBus(kafkaConfigFromEnv({ ...env, ...accountOf('flip') }, 'test'), silent);
    onTestFinished(() => asTitle.close());
    await asTitle.publish([{ topic: 'round.refused', key: 'key', value: '{}' }]);
    await expect(asTitle.publish([{ topic: 'roll.generated', key: 'key', value: '{}' }])).rejects.toThrow(
      /not authorized/i,
    );
    const { rows } = await queryOnce(
      postgres.url,
      `select ssl, count(distinct application_name)::int services from pg_stat_activity join pg_stat_ssl using (pid)
        where application_name like 'banca-%' group by ssl`,
    );
    expect(rows).toEqual([{ ssl: true, services: 6 }]);
  });

  test.for(['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'])(
    'carries records with %s',
    async (mechanism, { expect, onTestFinished }) => {
      const config = configOf({ KAFKA_SASL_MECHANISM: mechanism });
      await ensureTopics(config, ['a'], layout);
      const bus = createKafkaBus(config, silent);
      onTestFinished(() => bus.close());
      await bus.publish(wave('hello'));
      const seen = await listen(bus, { group: 'g', topics: ['a'] });
      await until(() => hasWave(seen, 'hello'));
      expect(seen.values()).toHaveLength(40);
    },
  );

  test.for([
    ['a wrong password', () => ({ KAFKA_SASL_PASSWORD: 'not-the-password' }), /authentication failed/i],
    ['an authority that did not sign it', () => ({ KAFKA_TLS_CA_FILE: stranger.certFile }), /self.signed/i],
    [
      'a missing client certificate',
      () => ({ KAFKA_TLS_CERT_FILE: '', KAFKA_TLS_KEY_FILE: '' }),
      /certificate|connect/i,
    ],
  ])('names the cause, given %s', async ([, changes, cause], { expect }) => {
    await expect(ensureTopics(configOf(changes()), ['a'], layout)).rejects.toThrow(cause);
  });

  test('is killed and comes back: nothing is lost, nothing is restarted, no secret is logged', {
    concurrent: false,
  }, async ({ expect, onTestFinished }) => {
    const config = configOf();
    await ensureTopics(config, ['a'], layout);
    const lines = [];
    const bus = createKafkaBus(config, createLogger('test', 'trace', { write: (line) => lines.push(line) }));
    onTestFinished(() => bus.close());
    await bus.publish(wave('earlier'));
    const [durable, transient] = await Promise.all([
      listen(bus, { group: 'g', topics: ['a'] }),
      listen(bus, { group: 't', topics: ['a'], transient: true }),
    ]);

    await broker.kill();
    await until(() => !durable.ready() && !transient.ready());
    await expect(bus.publish(wave('refused'))).rejects.toThrow(OutageError);

    await broker.restart();
    // Published before the groups are back, which is where "start from the latest" would lose them.
    await until(() =>
      bus.publish(wave('later')).then(
        () => true,
        () => false,
      ),
    );
    await until(
      () => hasWave(durable, 'earlier') && hasWave(durable, 'later') && hasWave(transient, 'later'),
    );
    expect(transient.values().filter((value) => !value.startsWith('later'))).toEqual([]);
    expect([durable.ready(), transient.ready()]).toEqual([true, true]);
    expect(lines.join('')).toContain('cannot publish to Kafka');
    expect(lines.join('')).not.toMatch(new RegExp(`refused-\\d|later-\\d|${sasl.password}|PRIVATE KEY`));
  });
});
