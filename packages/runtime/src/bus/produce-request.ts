import type { BusRecord } from './bus.ts';

/** What kafkajs hands to the encoder of a Produce request. */
export interface ProduceArguments {
  transactionalId?: string | null;
  acks: number;
  timeout: number;
  topicData: readonly {
    topic: string;
    partitions: readonly {
      partition: number;
      messages: readonly (Pick<BusRecord, 'key' | 'value' | 'headers'> & { timestamp?: string })[];
    }[];
  }[];
}

const REQUEST_HEADER_BYTES = 12;
const TOPIC_HEADER_BYTES = 6;
const PARTITION_HEADER_BYTES = 8;
const BATCH_HEADER_BYTES = 61;
const MAX_RECORD_HEADER_BYTES = 28;

/** Four CRC-32C tables end to end, so that the checksum takes a word at a step. */
const CRC = new Int32Array(1024);
for (let entry = 0; entry < CRC.length; entry++) {
  let crc = entry < 256 ? entry : (CRC[entry - 256] ?? 0);
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0x82f63b78 : crc >>> 1;
  CRC[entry] = crc;
}

function crc32c(view: DataView, start: number, end: number): number {
  let crc = -1;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    crc ^= view.getInt32(at, true);
    crc =
      (CRC[768 + (crc & 255)] ?? 0) ^
      (CRC[512 + ((crc >>> 8) & 255)] ?? 0) ^
      (CRC[256 + ((crc >>> 16) & 255)] ?? 0) ^
      (CRC[crc >>> 24] ?? 0);
  }
  for (; at < end; at++) crc = (CRC[(crc ^ view.getUint8(at)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc;
}

/** Varints are zigzag-coded, which doubles a number that is not negative. */
function varintBytes(value: number): number {
  return Math.ceil((32 - Math.clz32((value * 2) | 1)) / 7);
}

function writeVarint(out: Buffer, value: number, start: number): number {
  let at = start;
  let rest = value * 2;
  for (; rest > 127; rest >>>= 7) out[at++] = (rest & 127) | 128;
  out[at] = rest;
  return at + 1;
}

function writeField(out: Buffer, field: string | Buffer, bytes: number, start: number): number {
  const at = writeVarint(out, bytes, start);
  return at + (typeof field === 'string' ? out.write(field, at) : field.copy(out, at));
}

function fieldBytes(text: string): number {
  const bytes = Buffer.byteLength(text);
  return varintBytes(bytes) + bytes;
}

/** Names and values by turns. */
function headerFields(headers: BusRecord['headers']): string[] {
  return headers ? Object.entries(headers).flat() : [];
}

/**
 * The body of a Produce request (versions 3 to 7) with plain records: no compression or transaction.
 * It is byte for byte what kafkajs writes, but in one buffer; kafkajs allocates and copies several for
 * every record, which was most of the cost of a hop.
 */
export function encodeProduce({ acks, timeout, topicData }: ProduceArguments, now: number): Buffer {
  const lengths: number[] = [];
  let room = REQUEST_HEADER_BYTES;
  for (const { topic, partitions } of topicData) {
    room += TOPIC_HEADER_BYTES + Buffer.byteLength(topic);
    for (const { messages } of partitions) {
      room += PARTITION_HEADER_BYTES + BATCH_HEADER_BYTES;
      for (const { key, value, headers } of messages) {
        const keyBytes = Buffer.byteLength(key);
        const valueBytes = Buffer.byteLength(value);
        const headerBytes = headerFields(headers).reduce((sum, text) => sum + fieldBytes(text), 0);
        lengths.push(keyBytes, valueBytes, headerBytes);
        room += MAX_RECORD_HEADER_BYTES + keyBytes + valueBytes + headerBytes;
      }
    }
  }

  const out = Buffer.allocUnsafe(room);
  const view = new DataView(out.buffer, out.byteOffset, room);
  let field = 0;
  let at = out.writeInt16BE(-1, 0); // no transactional id
  at = out.writeInt16BE(acks, at);
  at = out.writeInt32BE(timeout, at);
  at = out.writeInt32BE(topicData.length, at);
  for (const { topic, partitions } of topicData) {
    at = out.writeInt16BE(Buffer.byteLength(topic), at);
    at += out.write(topic, at);
    at = out.writeInt32BE(partitions.length, at);
    for (const { partition, messages } of partitions) {
      // The records of one send share their time.
      const timestamp = BigInt(messages[0]?.timestamp ?? now);
      const batch = out.writeInt32BE(partition, at) + 4;
      at = batch + BATCH_HEADER_BYTES;
      out.fill(0, batch, at);
      out[batch + 16] = 2; // format version
      view.setInt32(batch + 23, messages.length - 1); // last offset delta
      view.setBigInt64(batch + 27, timestamp); // first and greatest timestamps
      view.setBigInt64(batch + 35, timestamp);
      view.setBigInt64(batch + 43, -1n); // no producer id
      view.setInt32(batch + 57, messages.length);
      messages.forEach(({ key, value, headers }, index) => {
        const keyBytes = lengths[field++] ?? 0;
        const valueBytes = lengths[field++] ?? 0;
        const texts = headerFields(headers);
        const headerBytes = varintBytes(texts.length / 2) + (lengths[field++] ?? 0);
        const bodyBytes = varintBytes(keyBytes) + keyBytes + varintBytes(valueBytes) + valueBytes;
        at = writeVarint(out, 2 + varintBytes(index) + bodyBytes + headerBytes, at);
        out[at++] = 0; // attributes
        out[at++] = 0; // timestamp delta
        at = writeVarint(out, index, at);
        at = writeField(out, key, keyBytes, at);
        at = writeField(out, value, valueBytes, at);
        at = writeVarint(out, texts.length / 2, at);
        for (const text of texts) at = writeField(out, text, Buffer.byteLength(text), at);
      });
      view.setInt32(batch - 4, at - batch);
      view.setInt32(batch + 8, at - batch - 12);
      view.setInt32(batch + 17, crc32c(view, batch + 21, at));
    }
  }
  return out.subarray(0, at);
}
