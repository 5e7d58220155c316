import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Child, defineChild, endLeftover, type Host } from './child.ts';
import { ensureKafkaJars } from './kafka-jars.ts';
import { freePort } from './ports.ts';
import { ensureTool, runProgram } from './tools.ts';

export interface KafkaOptions {
  dir: string;
  /** Adds a listener that asks for TLS (with `caFile`, a client certificate too), SASL PLAIN or SCRAM, or both. */
  secure?: {
    tls?: { certFile: string; keyFile: string; caFile?: string };
    sasl?: { username: string; password: string };
  };
  /** Broker settings, over the ones below. */
  settings?: Record<string, string | number | boolean>;
  /** For a node of a cluster: its id, from 1, and every node's controller address in that order. */
  node?: { id: number; clusterId: string; controllers: readonly string[]; host?: Host };
}

export interface LocalKafka extends Child {
  /** `HOST:PORT`, in plain text. */
  readonly address: string;
  readonly secureAddress: string | undefined;
}

type Settings = NonNullable<KafkaOptions['settings']>;

/** On two cores, the optimising compiler and a concurrent collector would take their time from the services. */
const JVM_FLAGS = [
  '-Xms256m',
  '-Xmx768m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Dorg.slf4j.simpleLogger.showDateTime=true',
  '-Dorg.slf4j.simpleLogger.dateTimeFormat=HH:mm:ss.SSS',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

const SINGLE_NODE: Settings = {
  'process.roles': 'broker,controller',
  'controller.listener.names': 'CONTROLLER',
  'inter.broker.listener.name': 'PLAINTEXT',
  'auto.create.topics.enable': false,
  'offsets.topic.num.partitions': 1,
  'offsets.topic.replication.factor': 1,
  'transaction.state.log.replication.factor': 1,
  'transaction.state.log.min.isr': 1,
  'group.initial.rebalance.delay.ms': 0,
  'group.coordinator.threads': 1,
  'num.network.threads': 2,
  'num.io.threads': 2,
  'background.threads': 2,
  'log.cleaner.dedupe.buffer.size': 2 ** 23,
  'log.segment.bytes': 2 ** 27,
  'log.index.size.max.bytes': 2 ** 20,
  // After a kill -9, the broker may register again only once its old session has run out.
  'broker.heartbeat.interval.ms': 250,
  'broker.session.timeout.ms': 3000,
  'controller.quorum.election.timeout.ms': 200,
};

const SCRAM = ['SCRAM-SHA-256', 'SCRAM-SHA-512'];

function secureSettings({ tls, sasl }: NonNullable<KafkaOptions['secure']>): Settings {
  const module = 'org.apache.kafka.common.security';
  const own: Settings = {};
  if (tls) {
    own['ssl.keystore.type'] = 'PEM';
    own['ssl.keystore.key'] = readFileSync(tls.keyFile, 'utf8');
    own['ssl.keystore.certificate.chain'] = readFileSync(tls.certFile, 'utf8');
  }
  if (tls?.caFile) {
    own['ssl.truststore.type'] = 'PEM';
    own['ssl.truststore.location'] = resolve(tls.caFile);
    own['ssl.client.auth'] = 'required';
  }
  if (sasl) {
    own['sasl.enabled.mechanisms'] = ['PLAIN', ...SCRAM].join(',');
    own['plain.sasl.jaas.config'] =
      `${module}.plain.PlainLoginModule required user_${sasl.username}="${sasl.password}";`;
    for (const name of SCRAM)
      own[`${name.toLowerCase()}.sasl.jaas.config`] = `${module}.scram.ScramLoginModule required;`;
  }
  return Object.fromEntries(
    Object.entries(own).map(([name, value]) => [`listener.name.secure.${name}`, value]),
  );
}

/** Java reads a properties file as Latin-1, with backslash escapes. */
function propertiesOf(settings: Settings): string {
  const escaped = (value: string): string =>
    value.replace(/[^ -[\]-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${escaped(String(value))}\n`)
    .join('');
}

export function newClusterId(): string {
  return randomBytes(16).toString('base64url');
}

/** Apache Kafka as one KRaft node on loopback, with its data kept in `dir`. */
export async function startKafka({ dir: folder, secure, settings, node }: KafkaOptions): Promise<LocalKafka> {
  const dir = resolve(folder);
  const java = await ensureTool('java');
  const jvm = [...JVM_FLAGS, '-cp', join(await ensureKafkaJars(java), '*')];
  const data = join(dir, 'data');
  const pidFile = join(dir, 'kafka.pid');
  const configFile = join(dir, 'server.properties');
  mkdirSync(data, { recursive: true, mode: 0o700 });
  await endLeftover(pidFile);

  const address = `${node?.host?.address ?? '127.0.0.1'}:${await freePort()}`;
  const { id, clusterId, controllers } = node ?? {
    id: 1,
    clusterId: newClusterId(),
    controllers: [`127.0.0.1:${await freePort()}`],
  };
  const secureAddress = secure && `127.0.0.1:${await freePort()}`;
  const listeners = `PLAINTEXT://${address}${secure ? `,SECURE://${secureAddress}` : ''}`;
  const protocol = `${secure?.sasl ? 'SASL_' : ''}${secure?.tls ? 'SSL' : 'PLAINTEXT'}`;
  const properties = propertiesOf({
    ...SINGLE_NODE,
    'log.dirs': data,
    'node.id': id,
    'controller.quorum.voters': controllers.map((each, index) => `${index + 1}@${each}`).join(','),
    listeners: `${listeners},CONTROLLER://${controllers[id - 1]}`,
    'advertised.listeners': listeners,
    'listener.security.protocol.map': `PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SECURE:${protocol}`,
    ...(secure && secureSettings(secure)),
    ...settings,
  });
  writeFileSync(configFile, properties, { mode: 0o600 });

  if (!existsSync(join(data, 'meta.properties'))) {
    // The folder itself may be a mount point.
    for (const name of readdirSync(data)) rmSync(join(data, name), { recursive: true });
    const sasl = secure?.sasl;
    const users = sasl
      ? SCRAM.map((name) => `--add-scram=${name}=[name=${sasl.username},password=${sasl.password}]`)
      : [];
    const cluster = `--cluster-id=${clusterId}`;
    await runProgram(java, [
      ...jvm,
      'kafka.tools.StorageTool',
      'format',
      cluster,
      '--config',
      configFile,
      ...users,
    ]);
  }

  const child = defineChild({
    name: node ? `Kafka ${id}` : 'Kafka',
    program: java,
    args: [...jvm, 'kafka.Kafka', configFile],
    cwd: dir,
    host: node?.host,
    logFile: join(dir, 'kafka.log'),
    pidFile,
    isReady: async (output) => (await output()).includes('Kafka Server started'),
  });
  await child.restart();
  return Object.assign(child, { address, secureAddress });
}
