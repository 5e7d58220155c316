import fc from 'fast-check';
import Encoder from 'kafkajs/src/protocol/encoder.js';
import Record from 'kafkajs/src/protocol/recordBatch/record/v0/index.js';
import { RecordBatch } from 'kafkajs/src/protocol/recordBatch/v0/index.js';
import fetch from 'kafkajs/src/protocol/requests/fetch/index.js';
import { expect, test } from 'vitest';
import { decodePlainFetch, encodeFetch } from './fetch-codec.ts';

const offset = fc.integer({ min: 0, max: 2 ** 45 });
const topic = fc.stringMatching(/^[\w.-]{1,40}$/);
const theirs = (args = { topics: [] }) => fetch.protocol({ version: 11 })(args);

test('a Fetch request is byte for byte the one that kafkajs writes', async () => {
  const partitions = fc.array(
    fc.record({ partition: fc.nat(500), fetchOffset: offset.map(String), maxBytes: fc.nat() }),
  );
  const requests = fc.record({
    maxWaitTime: fc.nat(),
    minBytes: fc.nat(),
    maxBytes: fc.nat(),
    isolationLevel: fc.nat(1),
    topics: fc.array(fc.record({ topic, partitions })),
  });
  await fc.assert(
    fc.asyncProperty(requests, async (args) => {
      expect(encodeFetch(args).toString('hex')).toBe(
        (await theirs(args).request.encode()).buffer.toString('hex'),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

async function responseOf(topics) {
  const out = new Encoder().writeInt32(7).writeInt16(0).writeInt32(0).writeInt32(topics.length);
  for (const { topic: name, partitions } of topics) {
    out.writeString(name).writeInt32(partitions.length);
    for (const {
      partition = 0,
      errorCode = 0,
      high = 9,
      replica = -1,
      aborted = [],
      batches,
      cut = 0,
    } of partitions) {
      const encoded = [];
      for (const { records, ...batch } of batches) {
        const list = records.map((record, offsetDelta) => Record({ ...record, offsetDelta }));
        encoded.push((await RecordBatch({ ...batch, records: list })).buffer);
      }
      out.writeInt32(partition).writeInt16(errorCode).writeInt64(high).writeInt64(high).writeInt64(0);
      out.writeArray(aborted.map((id) => new Encoder().writeInt64(id).writeInt64(0))).writeInt32(replica);
      const bytes = Buffer.concat(encoded);
      out.writeBytes(bytes.subarray(0, batches.length > 1 ? -cut || undefined : undefined));
    }
  }
  return out.buffer;
}

const recordsIn = ({ responses }) =>
  responses.flatMap(({ topicName, partitions }) =>
    partitions.flatMap(({ partition, highWatermark, messages }) =>
      messages.map(({ offset: at, timestamp, key, value, headers }) => [
        topicName,
        partition,
        highWatermark,
        at,
        timestamp,
        key?.toString('hex'),
        value?.toString('hex'),
        Object.entries(headers ?? {})
          .filter(([, text]) => Buffer.isBuffer(text))
          .join(),
      ]),
    ),
  );

test('a plain response gives the records that kafkajs reads, with null fields, headers and a batch cut short', async () => {
  const field = fc.option(fc.uint8Array({ maxLength: 300, size: 'max' }).map((bytes) => Buffer.from(bytes)));
  const record = fc.record({
    key: field,
    value: field,
    timestampDelta: offset,
    headers: fc.constantFrom({}, { trace: 'abc' }, { é: 'ação', twice: ['a', 'b'], empty: '' }),
  });
  const batches = fc.array(
    fc.record({
      firstOffset: offset,
      firstTimestamp: offset,
      records: fc.array(record, { minLength: 1, maxLength: 5 }),
    }),
    { maxLength: 3 },
  );
  const partitions = fc.array(fc.record({ partition: fc.nat(500), high: offset, batches, cut: fc.nat(60) }), {
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ topic, partitions }), { maxLength: 3 }), async (topics) => {
      const bytes = await responseOf(topics);
      const ours = decodePlainFetch(bytes);
      expect(ours.clientSideThrottleTime).toBe(7);
      expect(recordsIn(ours)).toEqual(recordsIn(await theirs().response.decode(bytes)));
    }),
    { seed: 2, numRuns: 150 },
  );
});

const records = [{ key: 'k', value: 'v' }];
test.each([
  ['an error', { errorCode: 1, batches: [] }],
  ['another replica to read from', { replica: 2, batches: [] }],
  ['an aborted transaction', { aborted: [5], batches: [] }],
  ['a transaction', { batches: [{ records }, { records, transactional: true }] }],
  ['compression', { batches: [{ records }, { records, compression: 1 }] }],
])('a response with %s is left to kafkajs', async (_name, partition) => {
  const plain = { batches: [{ records }] };
  expect(decodePlainFetch(await responseOf([{ topic: 'a', partitions: [plain] }]))).toBeDefined();
  expect(
    decodePlainFetch(await responseOf([{ topic: 'a', partitions: [plain, partition] }])),
  ).toBeUndefined();
});
