import { readFileSync } from 'node:fs';
import { causeOf } from '../log.ts';

const MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

export interface KafkaConfig {
  brokers: readonly string[];
  clientId: string;
  /** Goes before every topic and group name, so deployments can share a cluster. */
  prefix: string;
  /** PEM text. Without `ca`, Node's own roots are trusted. */
  tls?: { ca?: string; cert?: string; key?: string };
  sasl?: { mechanism: (typeof MECHANISMS)[number]; username: string; password: string };
}

function brokersOf(env: NodeJS.ProcessEnv): string[] {
  const brokers = (env.KAFKA_BROKERS ?? '')
    .split(',')
    .map((broker) => broker.trim())
    .filter(Boolean);
  if (brokers.length === 0)
    throw new Error('KAFKA_BROKERS is not set: give host:port, or several with commas');
  for (const broker of brokers) {
    const port = Number(/^[\w.-]+:(\d{1,5})$/.exec(broker)?.[1]);
    if (!(port >= 1 && port <= 65_535))
      throw new Error(`KAFKA_BROKERS holds "${broker}", which is not host:port`);
  }
  return brokers;
}

function pemOf(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const path = env[name];
  if (!path) return undefined;
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new Error(`${name} cannot be read: ${causeOf(error)}`);
  }
  if (!text.includes('-----BEGIN ')) throw new Error(`${name} names ${path}, which is not a PEM file`);
  return text;
}

function tlsOf(env: NodeJS.ProcessEnv): KafkaConfig['tls'] {
  const choice = (env.KAFKA_TLS ?? '').toLowerCase();
  if (!['', 'true', '1', 'false', '0'].includes(choice)) throw new Error('KAFKA_TLS must be true or false');
  const ca = pemOf(env, 'KAFKA_TLS_CA_FILE');
  const cert = pemOf(env, 'KAFKA_TLS_CERT_FILE');
  const key = pemOf(env, 'KAFKA_TLS_KEY_FILE');
  if (!cert !== !key) throw new Error('KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE must be set together');
  const hasFiles = Boolean(ca ?? cert);
  if (choice === 'false' || choice === '0') {
    if (hasFiles) throw new Error('KAFKA_TLS is false, but a KAFKA_TLS_*_FILE is set');
    return undefined;
  }
  return choice || hasFiles ? { ca, cert, key } : undefined;
}

function saslOf(env: NodeJS.ProcessEnv): KafkaConfig['sasl'] {
  const { KAFKA_SASL_MECHANISM: name, KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = env;
  if (!name && !username && !password) return undefined;
  const mechanism = MECHANISMS.find((known) => known === name?.toLowerCase());
  if (!mechanism) throw new Error(`KAFKA_SASL_MECHANISM must be one of ${MECHANISMS.join(', ')}`);
  if (!username) throw new Error('KAFKA_SASL_USERNAME is not set, and SASL needs it');
  if (!password) throw new Error('KAFKA_SASL_PASSWORD is not set, and SASL needs it');
  return { mechanism, username, password };
}

export function kafkaConfigFromEnv(env: NodeJS.ProcessEnv, clientId: string): KafkaConfig {
  const prefix = env.KAFKA_PREFIX ?? '';
  if (!/^[\w.-]{0,100}$/.test(prefix)) {
    throw new Error('KAFKA_PREFIX may hold up to 100 letters, digits, dots, hyphens and underscores');
  }
  return { brokers: brokersOf(env), clientId, prefix, tls: tlsOf(env), sasl: saslOf(env) };
}
