import net from 'node:net';
import tls from 'node:tls';
import kafkajs, {
  type Admin,
  type Cluster,
  type ISocketFactory,
  type Kafka,
  type LogEntry,
  type RequestTimeoutEvent,
  type SASLOptions,
} from 'kafkajs';
import type { Logger } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { installCodecs } from './kafkajs-codecs.ts';
import { silentBrokersOf } from './silent-brokers.ts';

const CONNECT_LIMIT_MS = 3000;
/** How long a broker may leave a request unanswered. Joining a group gets longer, from kafkajs. */
export const REQUEST_LIMIT_MS = 5000;
/** Time to meet one silent broker and still ask another. */
export const ADMIN_LIMIT_MS = REQUEST_LIMIT_MS + 2000;

/**
 * A kafkajs client and every socket it opens. After a broker's death kafkajs can leak sockets, hang in
 * disconnect() or lose its seed broker, so a client that has failed is cut off and replaced, never reused.
 */
export interface Link {
  kafka: Kafka;
  /** Takes the REQUEST_TIMEOUT events of the link's client. */
  onTimeout: (event: RequestTimeoutEvent) => void;
  /** True if it cut itself, because this or another link found one of its brokers silent. */
  metSilence(): boolean;
  cut(): void;
}

export function openLink(config: KafkaConfig, log?: Logger, onSilence?: (cause: string) => void): Link {
  installCodecs();
  const silentBrokers = silentBrokersOf(config);
  const sockets = new Map<net.Socket, string>();
  let isCut = false;
  let metSilence = false;

  const stopListening = silentBrokers.listen((broker) => {
    if (![...sockets.values()].includes(broker)) return;
    metSilence = true;
    cut();
    onSilence?.(`the broker at ${broker} is silent, or has left the cluster`);
  });

  const socketFactory: ISocketFactory = ({ host, port, onConnect }) => {
    if (isCut) throw new Error('the link is cut');
    const broker = `${host}:${port}`;
    const giveUp = setTimeout(() => silentBrokers.tryLast(broker), CONNECT_LIMIT_MS).unref();
    const connected = (): void => {
      clearTimeout(giveUp);
      onConnect();
    };
    const socket = config.tls
      ? tls.connect({ host, port, servername: net.isIP(host) ? undefined : host, ...config.tls }, connected)
      : net.connect({ host, port }, connected);
    sockets.set(socket, broker);
    return socket
      .setNoDelay(true)
      .setKeepAlive(true, 30_000)
      .once('close', () => sockets.delete(socket));
  };

  // Only named fields pass, since an entry's others may hold records. Whoever owns the link reports failures.
  const write = ({ namespace, log: entry }: LogEntry): void => {
    const cause: unknown = entry.error;
    if (isCut || typeof entry.message !== 'string') return;
    log?.debug({ kafkajs: namespace, cause: typeof cause === 'string' ? cause : undefined }, entry.message);
  };

  const kafka = new kafkajs.Kafka({
    brokers: silentBrokers.inOrder(config.brokers),
    clientId: config.clientId,
    ssl: config.tls !== undefined,
    sasl: config.sasl as SASLOptions | undefined,
    socketFactory,
    connectionTimeout: CONNECT_LIMIT_MS,
    requestTimeout: REQUEST_LIMIT_MS,
    retry: {
      retries: Math.max(2, config.brokers.length),
      initialRetryTime: 50,
      maxRetryTime: 400,
      factor: 0.2,
      multiplier: 2,
    },
    logLevel: kafkajs.logLevel.WARN,
    logCreator: () => write,
  });

  function cut(): void {
    isCut = true;
    stopListening();
    for (const socket of sockets.keys()) socket.destroy(new Error('the link is cut'));
  }

  return {
    kafka,
    onTimeout: ({ payload }) => silentBrokers.report(payload.broker),
    metSilence: () => metSilence,
    cut,
  };
}

/** The layer under kafkajs's clients, for requests that none of them makes as Banca needs. */
export function clusterOf({ kafka }: Link): Cluster {
  const factory = Object.getOwnPropertySymbols(kafka).find((key) =>
    key.description?.endsWith('createCluster'),
  );
  const factories = kafka as Kafka & Record<symbol, (options: object) => Cluster>;
  const cluster = factory && factories[factory]?.({ allowAutoTopicCreation: false });
  if (!cluster) throw new Error('this kafkajs has no cluster factory');
  return cluster;
}

export async function within<T>(limitMs: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new OutageError(`Kafka did not answer within ${limitMs} ms`)), limitMs);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** `use` is run again, with another broker, if one is silent and there is still time. */
export async function withAdmin<T>(
  config: KafkaConfig,
  limitMs: number,
  use: (admin: Admin) => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + limitMs;
  const timeLeft = (): number => Math.ceil(deadline - performance.now());
  for (;;) {
    const link = openLink(config);
    const admin = link.kafka.admin();
    admin.on(admin.events.REQUEST_TIMEOUT, link.onTimeout);
    try {
      return await within(
        timeLeft(),
        admin.connect().then(() => use(admin)),
      );
    } catch (error) {
      if (!link.metSilence() || timeLeft() <= 0) throw error;
    } finally {
      link.cut();
    }
  }
}
