const M = 0x5bd1e995;

/**
 * The partition that Kafka's Java client picks for a key. kafkajs has the same hash, but in BigInt
 * arithmetic that costs more than encoding the record.
 */
export function partitionOf(key: Buffer, partitions: number): number {
  const tail = key.length % 4;
  const body = key.length - tail;
  let hash = 0x9747b28c ^ key.length;
  for (let at = 0; at < body; at += 4) {
    const word = Math.imul(key.readInt32LE(at), M);
    hash = Math.imul(hash, M) ^ Math.imul(word ^ (word >>> 24), M);
  }
  if (tail > 0) hash = Math.imul(hash ^ key.readUIntLE(body, tail), M);
  hash = Math.imul(hash ^ (hash >>> 13), M);
  return ((hash ^ (hash >>> 15)) & 0x7fffffff) % partitions;
}
