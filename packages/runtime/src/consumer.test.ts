import { randomUUID } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { subscriberFor } from './consumer.ts';
import { createLogger } from './log.ts';
import { publish } from './messages.ts';
import { createMetrics } from './metrics.ts';

afterEach(() => void vi.restoreAllMocks());

const message = (topic, fields) => ({
  topic,
  payload: {
    id: randomUUID(),
    schemaVersion: 1,
    time: '2030-01-01T00:00:00.000Z',
    playerId: 'ana',
    game: 'dice',
    roundId: randomUUID(),
    ...fields,
  },
});
const bet = (game) => message('round.requested', { game, requestId: 'r', currency: 'BRL', bet: {} });
const refusal = (inReplyTo) =>
  message('round.refused', { inReplyTo, refusal: { code: 'INVALID_STAKE', detail: 'no' } });
const request = randomUUID();

test.for([
  ['title', bet('dice'), bet('mines'), ({ game }) => game === 'dice'],
  ['gateway', refusal(request), refusal(randomUUID()), ({ inReplyTo }) => inReplyTo === request],
])("a %s skips another's message unparsed, and needs no header", async ([, own, other, wants]) => {
  const records = [];
  await publish({ publish: async (batch) => records.push(...batch) }, [own, other]);
  const handled = [];
  const handle = async (messages) => {
    handled.push(...messages);
    return [];
  };
  const context = { name: 'test', log: createLogger('test', 'silent') };
  const subscriber = subscriberFor(context, createMetrics('test'), { topics: [own.topic], wants, handle });

  async function parsesOf(changes) {
    const parse = vi.spyOn(JSON, 'parse').mockClear();
    await subscriber.handle(
      records.map((record) => ({ ...record, value: Buffer.from(record.value), sentAt: 7, ...changes })),
    );
    expect(handled.splice(0)).toEqual([{ ...own, sentAt: 7 }]);
    return parse.mock.calls.length;
  }
  expect(await parsesOf({})).toBe(1);
  expect(await parsesOf({ headers: undefined })).toBe(2);
  expect(await parsesOf({ headers: { traceparent: '00' } })).toBe(2);
});
