import Broker from 'kafkajs/src/broker/index.js';
import ConsumerGroup from 'kafkajs/src/consumer/consumerGroup.js';
import createFetchManager from 'kafkajs/src/consumer/fetchManager.js';
import filterAborted from 'kafkajs/src/consumer/filterAbortedMessages.js';
import Runner from 'kafkajs/src/consumer/runner.js';
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/* Each of these fails on kafkajs as published, and so holds the patch in infra/patches in place. */

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function connection() {
  const queue = new RequestQueue({ enforceRequestTimeout: true, requestTimeout: 5000 });
  queue.scheduleRequestTimeoutCheck();
  const timedOut = [];
  const send = (correlationId, requestTimeout) =>
    queue.push({
      entry: { correlationId, resolve() {}, reject: () => timedOut.push(correlationId) },
      expectResponse: true,
      requestTimeout,
      sendRequest() {},
    });
  return { queue, send, timedOut, answer: (correlationId) => queue.fulfillRequest({ correlationId }) };
}

test('an idle connection has no timer', () => {
  const { send, answer } = connection();
  send(1);
  answer(1);
  expect(vi.getTimerCount()).toBe(0);
});

test("a request's time runs from when it is first in line, and again from each part of its answer", () => {
  const { queue, send, answer, timedOut } = connection();
  send(1, 20_000);
  send(2);
  vi.advanceTimersByTime(15_000);
  answer(1);
  vi.advanceTimersByTime(4000);
  queue.extendRequestTimeout();
  vi.advanceTimersByTime(4900);
  expect(timedOut).toEqual([]);
  vi.advanceTimersByTime(200);
  expect(timedOut).toEqual([2]);
});

test('heartbeats go on when the clock is set back', async () => {
  const group = new ConsumerGroup({ logger: { namespace() {} }, instrumentationEmitter: { emit() {} } });
  const heartbeat = vi.fn();
  Object.assign(group, { memberId: 'member', coordinator: { heartbeat } });
  vi.setSystemTime(Date.now() - 300_000);
  vi.advanceTimersByTime(1000);
  await group.heartbeat({ interval: 900 });
  expect(heartbeat).toHaveBeenCalledOnce();
});

test("a member waits for its partitions for longer than a dead leader's session", async () => {
  const logger = { namespace: () => logger };
  const send = vi.fn().mockRejectedValue(new Error('sent'));
  const coordinator = Object.assign(new Broker({ connectionPool: { send }, logger }), {
    joinGroup: async () => ({ memberId: 'member', leaderId: 'leader' }),
    lookupRequest: (_, { protocol }) => protocol({ version: 3 }),
  });
  const cluster = { findGroupCoordinator: async () => coordinator };
  const group = new ConsumerGroup({ logger, cluster, assigners: [], topics: [], sessionTimeout: 6000 });
  await expect(group.joinAndSync()).rejects.toThrow('sent');
  expect(send.mock.calls).toMatchObject([[{ request: { apiName: 'SyncGroup' }, requestTimeout: 11_000 }]]);
});

test('a consumer that is stopped just as a broker leaves the cluster fetches no more', async () => {
  const logger = { namespace: () => logger, debug() {} };
  const answers = [];
  let nodeIds = [1, 2];
  const manager = createFetchManager({
    logger,
    getNodeIds: () => nodeIds,
    fetch: () => new Promise((resolve) => answers.push(() => resolve([]))),
  });
  void manager.start();
  nodeIds = [2];
  answers[0]();
  await vi.advanceTimersByTimeAsync(1);
  void manager.stop();
  answers[1]();
  await vi.advanceTimersByTimeAsync(1);
  expect(answers).toHaveLength(2);
});

test('a commit is not retried once the member has joined again, when its offsets may be old', async () => {
  const logger = { namespace: () => logger, debug() {} };
  const moved = Object.assign(new Error('the coordinator has moved'), { retriable: true });
  const consumerGroup = { offsetManager: {}, commitOffsets: vi.fn().mockRejectedValueOnce(moved) };
  const runner = Object.assign(new Runner({ logger, consumerGroup }), { running: true });
  const outcome = runner.commitOffsets({ topics: [] }).catch(({ message }) => message);
  consumerGroup.offsetManager = {};
  await vi.runAllTimersAsync();
  expect(consumerGroup.commitOffsets).toHaveBeenCalledOnce();
  expect(await outcome).toBe('The member has joined the group again');
});

const MARKER_KEY = Buffer.alloc(4);

/** A letter is a record of that producer, `!` its abort marker, and `?` a record with the marker's key. */
test.for([
  ['aborts in another order than they began', 0, 'A B B! A! C', { B: 1, A: 0 }, [4]],
  ['a fetch that begins inside two', 2, 'B A A! B! A', { A: 0, B: 1 }, [6]],
  ["a record with the marker's key", 0, 'A? A A!', { A: 0 }, []],
])('no aborted record is read, given %s', ([, from, log, aborted, read]) => {
  const messages = log.split(' ').map(([producerId, mark], index) => ({
    offset: String(from + index),
    key: mark ? MARKER_KEY : null,
    isControlRecord: mark === '!',
    batchContext: { producerId, inTransaction: true },
  }));
  const abortedTransactions = Object.entries(aborted).map(([producerId, first]) => ({
    producerId,
    firstOffset: String(first),
  }));
  const left = filterAborted({ messages, abortedTransactions }).filter((each) => !each.isControlRecord);
  expect(left.map(({ offset }) => Number(offset))).toEqual(read);
});
