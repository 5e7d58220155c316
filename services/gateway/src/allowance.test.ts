import { expect, test } from 'vitest';
import { Allowance } from './allowance.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

test('an account that asks all day gets an hour of its allowance at once, and then the even pace', () => {
  const allowance = new Allowance(360);
  let taken = 0;
  for (let nowMs = 0; nowMs <= DAY_MS; nowMs += 250) if (allowance.take('ana', nowMs) === 0) taken++;
  expect(taken).toBe(360 + 24 * 360);
  expect(allowance.take('ana', DAY_MS)).toBe(10_000);
  expect(allowance.take('bia', DAY_MS)).toBe(0);
});

test('what is given back costs nothing', () => {
  const allowance = new Allowance(1);
  for (let bets = 0; bets < 5; bets++) {
    expect(allowance.take('ana', DAY_MS)).toBe(0);
    allowance.giveBack('ana');
  }
});

test('a clock that is set back lengthens no wait', () => {
  const allowance = new Allowance(360);
  allowance.take('ana', DAY_MS);
  expect(allowance.take('ana', 0)).toBe(10_000);
  expect(allowance.take('ana', 10_000)).toBe(0);
});
