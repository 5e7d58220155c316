import { partitionOf } from '../bus/murmur2.ts';

/**
 * Keys share this many advisory locks, which bounds what a batch takes of PostgreSQL's lock table. A stripe
 * is Kafka's own hash of the key, so replicas never wait for each other while the partition count divides 240.
 */
const STRIPE_COUNT = 240;

/** Takes the keys' locks until the transaction ends, in rising order so that no two takers deadlock. */
export function lockSql(schema: string, keys: Iterable<string>): string {
  const stripes = new Set<number>();
  for (const key of keys) stripes.add(partitionOf(Buffer.from(key), STRIPE_COUNT));
  if (stripes.size === 0) return '';
  const ordered = [...stripes].sort((a, b) => a - b);
  return `select count(pg_advisory_xact_lock(hashtext('${schema}'), stripe)) from unnest('{${ordered.join(',')}}'::int[]) stripe`;
}
