import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import { expect, test, vi } from 'vitest';
import { repairKafkajs } from './kafkajs-repairs.ts';

test('a connection arms its timer only while a request is waiting', () => {
  repairKafkajs();
  vi.useFakeTimers();
  const queue = new RequestQueue({});
  queue.scheduleCheckPendingRequests();
  expect(vi.getTimerCount()).toBe(0);
  queue.pending.push({});
  queue.scheduleCheckPendingRequests();
  expect(vi.getTimerCount()).toBe(1);
  vi.useRealTimers();
});
