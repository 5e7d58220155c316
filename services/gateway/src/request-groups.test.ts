import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { groupRequests } from './request-groups.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function grouping(maxWaitMs) {
  const join = groupRequests(maxWaitMs);
  const sent = [];
  return { sent, ask: (name, operator = 'acme') => join(operator, () => sent.push(name)) };
}

test('a lone player never waits', () => {
  const { sent, ask } = grouping(100);
  ask('first')();
  ask('second');
  expect(sent).toEqual(['first', 'second']);
});

test('requests wait together until the whole of the last group is answered', () => {
  const { sent, ask } = grouping(100);
  const [endA, endB, endC] = [ask('a'), ask('b'), ask('c')];
  expect(sent).toEqual(['a']);
  endA();
  ask('d');
  endB();
  expect(sent).toEqual(['a', 'b', 'c']);
  endC();
  expect(sent).toEqual(['a', 'b', 'c', 'd']);
});

test('a request that is never answered holds up its own operator alone, and only for the limit', () => {
  const { sent, ask } = grouping(100);
  ask('stuck');
  vi.advanceTimersByTime(60);
  ask('behind');
  ask('elsewhere', 'zeta');
  expect(sent).toEqual(['stuck', 'elsewhere']);
  vi.advanceTimersByTime(40);
  expect(sent).toEqual(['stuck', 'elsewhere', 'behind']);
});

test('with a limit of 0, nothing waits', () => {
  const { sent, ask } = grouping(0);
  for (const name of ['a', 'b']) ask(name);
  expect(sent).toEqual(['a', 'b']);
});
