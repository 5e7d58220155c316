import { setTimeout as sleep } from 'node:timers/promises';
import type { Sql } from '@banca/audit/snapshot';
import type { Cluster } from '@banca/local/cluster';
import { unfinished } from '../crowd/books.ts';
import { backlog } from './offsets.ts';

const REST_LIMIT_MS = 120_000;

/** Fails only if the work that is left stops changing: a long backlog may take its time. */
export async function comeToRest(cluster: Pick<Cluster, 'kafkaConfig'>, sql: Sql): Promise<void> {
  let last = { left: '', since: 0 };
  for (let calmLooks = 0; calmLooks < 2; await sleep(500)) {
    const records = await backlog(cluster);
    const left = [...(records > 0 ? [`${records} records`] : []), ...(await unfinished(sql))].join(', ');
    calmLooks = left === '' ? calmLooks + 1 : 0;
    if (left !== last.left) last = { left, since: performance.now() };
    else if (left !== '' && performance.now() - last.since > REST_LIMIT_MS)
      throw new Error(`stuck: ${left.slice(0, 2000)}`);
  }
}
