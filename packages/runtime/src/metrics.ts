import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const LATENCY_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

export interface Metrics {
  registry: Registry;
  rounds: Counter<'game' | 'outcome'>;
  messages: Counter;
  deadLetters: Counter<'topic'>;
  batchSeconds: Histogram;
  counter(name: string, help: string, labelNames: readonly string[]): Counter;
  histogram(name: string, help: string, labelNames?: readonly string[]): Histogram;
  /** Read at each scrape. While it cannot be read it shows NaN, and the other metrics still come. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void;
  /** The same, with a value for each value of one label. While it cannot be read it shows none. */
  gaugeByLabel: (name: string, help: string, label: string, read: () => Promise<[string, number][]>) => void;
}

export function createMetrics(service: string): Metrics {
  const registry = new Registry();
  registry.setDefaultLabels({ service });
  const registers = [registry];
  const histogram: Metrics['histogram'] = (name, help, labelNames = []) =>
    new Histogram({ name, help, labelNames, buckets: LATENCY_BUCKETS, registers });
  const gauge: Metrics['gauge'] = (name, help, read) => {
    const metric: Gauge = new Gauge({
      name,
      help,
      registers,
      collect: async () => metric.set(await Promise.resolve(read()).catch(() => Number.NaN)),
    });
  };
  // Not the library's default set, whose event-loop monitor wakes an idle process every 10 ms.
  gauge('process_resident_memory_bytes', 'Resident memory', () => process.memoryUsage.rss());
  gauge('process_cpu_seconds', 'User and system CPU time so far', () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  return {
    registry,
    rounds: new Counter({
      name: 'banca_rounds_total',
      help: 'Rounds that this service has done its part of',
      labelNames: ['game', 'outcome'],
      registers,
    }),
    messages: new Counter({ name: 'banca_messages_total', help: 'Messages handled', registers }),
    deadLetters: new Counter({
      name: 'banca_dead_letters_total',
      help: 'Messages set aside',
      labelNames: ['topic'],
      registers,
    }),
    batchSeconds: histogram('banca_batch_seconds', 'Time to handle a batch and publish its answers'),
    counter: (name, help, labelNames) => new Counter({ name, help, labelNames, registers }),
    histogram,
    gauge,
    gaugeByLabel(name, help, label, read) {
      const metric: Gauge = new Gauge({
        name,
        help,
        registers,
        labelNames: [label],
        async collect() {
          const values = await read().catch(() => []);
          metric.reset();
          for (const [each, value] of values) metric.set({ [label]: each }, value);
        },
      });
    },
  };
}
