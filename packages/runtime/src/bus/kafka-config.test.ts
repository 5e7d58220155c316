import { expect, test } from 'vitest';
import { kafkaConfigFromEnv } from './kafka-config.ts';

const base = { KAFKA_BROKERS: 'kafka:9092' };

test('reads brokers, prefix, TLS and SASL', () => {
  expect(kafkaConfigFromEnv(base, 'seed')).toEqual({ brokers: ['kafka:9092'], clientId: 'seed', prefix: '' });
  const env = {
    KAFKA_BROKERS: 'a:1, b.internal:2,',
    KAFKA_PREFIX: 'staging.',
    KAFKA_TLS: 'true',
    KAFKA_SASL_MECHANISM: 'SCRAM-SHA-512',
    KAFKA_SASL_USERNAME: 'u',
    KAFKA_SASL_PASSWORD: 'p',
  };
  expect(kafkaConfigFromEnv(env, 'seed')).toEqual({
    brokers: ['a:1', 'b.internal:2'],
    clientId: 'seed',
    prefix: 'staging.',
    tls: {},
    sasl: { mechanism: 'scram-sha-512', username: 'u', password: 'p' },
  });
});

test.each([
  [{ KAFKA_BROKERS: '' }, 'KAFKA_BROKERS is not set'],
  [{ KAFKA_BROKERS: 'kafka' }, 'not host:port'],
  [{ KAFKA_BROKERS: 'PLAINTEXT://kafka:9092' }, 'not host:port'],
  [{ KAFKA_BROKERS: 'kafka:70000' }, 'not host:port'],
  [{ KAFKA_PREFIX: 'a b' }, 'KAFKA_PREFIX'],
  [{ KAFKA_TLS: 'maybe' }, 'KAFKA_TLS must be true or false'],
  [{ KAFKA_TLS_CA_FILE: `${import.meta.dirname}/missing.pem` }, 'KAFKA_TLS_CA_FILE cannot be read'],
  [{ KAFKA_TLS_CA_FILE: `${import.meta.dirname}/bus.ts` }, 'not a PEM file'],
  [{ KAFKA_SASL_USERNAME: 'u', KAFKA_SASL_PASSWORD: 'p' }, 'KAFKA_SASL_MECHANISM must be one of'],
  [{ KAFKA_SASL_MECHANISM: 'plain', KAFKA_SASL_USERNAME: 'u' }, 'KAFKA_SASL_PASSWORD is not set'],
])('refuses %o', (changes, message) => {
  expect(() => kafkaConfigFromEnv({ ...base, ...changes }, 'seed')).toThrow(message);
});
