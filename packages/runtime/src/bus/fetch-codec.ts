/*
 * The common case of Fetch, version 11, without kafkajs's buffer for every field and BigInt for every record.
 * Anything else is left to kafkajs.
 */

/** What kafkajs hands to the encoder of a Fetch request. */
export interface FetchArguments {
  maxWaitTime: number;
  minBytes: number;
  maxBytes: number;
  isolationLevel: number;
  topics: readonly {
    topic: string;
    partitions: readonly { partition: number; fetchOffset: string; maxBytes: number }[];
  }[];
}

interface FetchedRecord {
  offset: string;
  timestamp: string;
  key: Buffer | null;
  value: Buffer | null;
  headers: Record<string, Buffer | null> | undefined;
}

interface FetchedPartition {
  partition: number;
  errorCode: 0;
  highWatermark: string;
  messages: FetchedRecord[];
}

export interface FetchResponse {
  clientSideThrottleTime: number;
  responses: { topicName: string; partitions: FetchedPartition[] }[];
}

const REQUEST_BYTES = 35;
const TOPIC_BYTES = 6;
const PARTITION_BYTES = 28;
const BATCH_HEADER_BYTES = 61;
/** Compression, transaction and control. */
const UNCOMMON_ATTRIBUTES = 0b110111;
const LOG_APPEND_TIME = 0b1000;

export function encodeFetch({
  maxWaitTime,
  minBytes,
  maxBytes,
  isolationLevel,
  topics,
}: FetchArguments): Buffer {
  let size = REQUEST_BYTES;
  for (const { topic, partitions } of topics)
    size += TOPIC_BYTES + Buffer.byteLength(topic) + PARTITION_BYTES * partitions.length;
  // The replica id, the session's epoch, and each partition's epoch and log start are all left as -1.
  const out = Buffer.allocUnsafe(size).fill(0xff);
  out.writeInt32BE(maxWaitTime, 4);
  out.writeInt32BE(minBytes, 8);
  out.writeInt32BE(maxBytes, 12);
  out[16] = isolationLevel;
  out.writeInt32BE(0, 17); // no fetch session
  let at = out.writeInt32BE(topics.length, 25);
  for (const { topic, partitions } of topics) {
    const nameBytes = out.write(topic, at + 2);
    at = out.writeInt32BE(partitions.length, out.writeInt16BE(nameBytes, at) + nameBytes);
    for (const wanted of partitions) {
      out.writeInt32BE(wanted.partition, at);
      out.writeBigInt64BE(BigInt(wanted.fetchOffset), at + 8);
      at = out.writeInt32BE(wanted.maxBytes, at + 24);
    }
  }
  return out.fill(0, at); // no forgotten topics, no rack
}

function int64At(bytes: Buffer, at: number): number {
  return bytes.readInt32BE(at) * 2 ** 32 + bytes.readUInt32BE(at + 4);
}

function plainRecords(bytes: Buffer, start: number, end: number): FetchedRecord[] | undefined {
  const records: FetchedRecord[] = [];
  let at = start;

  function varint(): number {
    // Not by shifts, since a difference of timestamps can pass 32 bits.
    let zigzag = 0;
    for (let weight = 1, byte = 128; byte > 127; weight *= 128) {
      byte = bytes[at++] ?? 0;
      zigzag += (byte & 127) * weight;
    }
    return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }

  function field(): Buffer | null {
    const length = varint();
    if (length < 0) return null;
    at += length;
    return bytes.subarray(at - length, at);
  }

  /** A repeated name gets no value, since the bus ignores it. */
  function headers(): FetchedRecord['headers'] {
    let found: FetchedRecord['headers'];
    for (let left = varint(); left > 0; left--) {
      const name = String(field());
      const value = field();
      found ??= {};
      found[name] = Object.hasOwn(found, name) ? null : value;
    }
    return found;
  }

  for (let batch = start; batch + BATCH_HEADER_BYTES <= end; ) {
    if (bytes[batch + 16] !== 2 || bytes.readInt16BE(batch + 21) & UNCOMMON_ATTRIBUTES) return undefined;
    const next = batch + 12 + bytes.readInt32BE(batch + 8);
    // The broker cuts the last batch short where it passes the fetch's size.
    if (next > end) break;
    const firstOffset = int64At(bytes, batch);
    const firstTime = int64At(bytes, batch + 27);
    const brokerTime =
      bytes.readInt16BE(batch + 21) & LOG_APPEND_TIME ? int64At(bytes, batch + 35) : undefined;
    for (at = batch + BATCH_HEADER_BYTES; at < next; ) {
      const recordEnd = varint() + at;
      at += 1; // attributes
      const ownTime = firstTime + varint();
      const timestamp = String(brokerTime ?? ownTime);
      records.push({
        offset: String(firstOffset + varint()),
        timestamp,
        key: field(),
        value: field(),
        headers: headers(),
      });
      at = recordEnd;
    }
    batch = next;
  }
  return records;
}

/** The partitions that have records, or undefined for a response with an error, a transaction or compression. */
export function decodePlainFetch(bytes: Buffer): FetchResponse | undefined {
  if (bytes.readInt16BE(4) !== 0) return undefined;
  const responses: FetchResponse['responses'] = [];
  let at = 14;
  for (let topicsLeft = bytes.readInt32BE(10); topicsLeft > 0; topicsLeft--) {
    const name = at + 2;
    const nameEnd = name + bytes.readInt16BE(at);
    const partitions: FetchedPartition[] = [];
    at = nameEnd + 4;
    for (let left = bytes.readInt32BE(nameEnd); left > 0; left--) {
      const hasError = bytes.readInt16BE(at + 4) !== 0;
      const hasAborted = bytes.readInt32BE(at + 30) > 0;
      if (hasError || hasAborted || bytes.readInt32BE(at + 34) !== -1) return undefined;
      const end = at + 42 + Math.max(0, bytes.readInt32BE(at + 38));
      const messages = plainRecords(bytes, at + 42, end);
      if (!messages) return undefined;
      if (messages.length > 0) {
        partitions.push({
          partition: bytes.readInt32BE(at),
          errorCode: 0,
          highWatermark: String(int64At(bytes, at + 6)),
          messages,
        });
      }
      at = end;
    }
    if (partitions.length > 0)
      responses.push({ topicName: bytes.toString('utf8', name, nameEnd), partitions });
  }
  return { clientSideThrottleTime: bytes.readInt32BE(0), responses };
}
