import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '@banca/local/cluster';
import { createKafkaBus, ensureTopics } from '@banca/runtime/bus/kafka';
import { createLogger } from '@banca/runtime/log';
import pg from 'pg';
import { latencyOf } from './load.ts';

/** A round with no offer: six topics, and a commit by the title, the wallet, the seed, the title and the wallet. */
const HOPS = 6;
const COMMITS = 5;
const SAMPLES = 1000;
const PAYLOAD = 'x'.repeat(400);

export interface Floor {
  hopMs: number;
  commitMs: number;
  roundMs: number;
}

/** The first half is the warm-up. */
export async function medianMs(samples: number, once: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let sample = 0; sample < 2 * samples; sample++) {
    const from = performance.now();
    await once();
    times.push(performance.now() - from);
  }
  return latencyOf(times.slice(samples)).p50Ms;
}

/** From publishing one record to its arrival at a consumer that does nothing. */
async function hopMs({ kafkaConfig }: Cluster): Promise<number> {
  const topic = 'bench.floor';
  await ensureTopics(kafkaConfig, [topic], { partitions: 1, replicationFactor: 1 });
  const bus = createKafkaBus(kafkaConfig, createLogger('floor', 'silent'));
  let arrived: (() => void) | undefined;
  try {
    const subscription = bus.subscribe({ group: topic, topics: [topic], handle: async () => arrived?.() });
    while (!subscription.ready()) await sleep(50);
    return await medianMs(
      SAMPLES,
      () =>
        new Promise<void>((resolve, reject) => {
          arrived = resolve;
          bus.publish([{ topic, key: 'k', value: PAYLOAD }]).catch(reject);
        }),
    );
  } finally {
    await bus.close();
  }
}

/** One prepared insert that commits by itself, into a table with no index. */
async function commitMs({ databaseUrl }: Cluster): Promise<number> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query('create table public.floor (payload text)');
    const insert = { name: 'floor', text: 'insert into public.floor values ($1)', values: [PAYLOAD] };
    return await medianMs(SAMPLES, () => client.query(insert));
  } finally {
    await client.end();
  }
}

export async function measureFloor(cluster: Cluster): Promise<Floor> {
  const parts = { hopMs: await hopMs(cluster), commitMs: await commitMs(cluster) };
  return { ...parts, roundMs: HOPS * parts.hopMs + COMMITS * parts.commitMs };
}
