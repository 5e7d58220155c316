import net from 'node:net';
import tls from 'node:tls';
import kafkajs, {
  type Admin,
  type ISocketFactory,
  type Kafka,
  type LogEntry,
  type SASLOptions,
} from 'kafkajs';
import type { Logger } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { repairKafkajs } from './kafkajs-repairs.ts';

export const ADMIN_LIMIT_MS = 5000;

/**
 * A kafkajs client and every socket it opens. After a broker's death kafkajs can leak sockets, hang in
 * disconnect() or lose its seed broker, so a client that has failed is cut off and replaced, never reused.
 */
export interface Link {
  kafka: Kafka;
  cut(): void;
}

export function openLink(config: KafkaConfig, log?: Logger): Link {
  repairKafkajs();
  const sockets = new Set<net.Socket>();
  let isCut = false;

  const socketFactory: ISocketFactory = ({ host, port, onConnect }) => {
    if (isCut) throw new Error('the link is cut');
    const socket = config.tls
      ? tls.connect({ host, port, servername: net.isIP(host) ? undefined : host, ...config.tls }, onConnect)
      : net.connect({ host, port }, onConnect);
    sockets.add(socket);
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
    brokers: [...config.brokers],
    clientId: config.clientId,
    ssl: config.tls !== undefined,
    sasl: config.sasl as SASLOptions | undefined,
    socketFactory,
    connectionTimeout: 3000,
    // kafkajs would poll every connection ten times a second; `within` and the consumer's watchdog keep time.
    enforceRequestTimeout: false,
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
    for (const socket of sockets) socket.destroy(new Error('the link is cut'));
  }

  return { kafka, cut };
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

export async function withAdmin<T>(
  config: KafkaConfig,
  limitMs: number,
  use: (admin: Admin) => Promise<T>,
): Promise<T> {
  const link = openLink(config);
  const admin = link.kafka.admin();
  try {
    return await within(
      limitMs,
      admin.connect().then(() => use(admin)),
    );
  } finally {
    link.cut();
  }
}
