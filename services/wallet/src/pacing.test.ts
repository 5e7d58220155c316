import { expect, test } from 'vitest';
import { Pacer, turnAbout } from './pacing.ts';

function paced(share) {
  const clock = { time: 0, slept: [], now: () => clock.time };
  clock.sleep = async (ms) => {
    clock.slept.push(ms);
    clock.time += ms;
  };
  const pacer = new Pacer(share, clock);
  const work = (operator, ms) => pacer.run(operator, async () => void (clock.time += ms));
  return { clock, pacer, work };
}

test('work back to back settles to its share of the time', async () => {
  const { clock, work } = paced(0.05);
  for (let turn = 0; turn < 10; turn++) await work('acme', 200);
  const start = clock.time;
  for (let turn = 0; turn < 10; turn++) await work('acme', 200);
  expect(2000 / (clock.time - start)).toBe(0.05);
});

test("a few quick pieces do not wait, nor does another operator's", async () => {
  const { clock, work } = paced(0.05);
  for (let turn = 0; turn < 10; turn++) await work('acme', 40);
  await work('acme', 1000);
  await work('zeta', 1000);
  expect(clock.slept).toEqual([]);
});

test('no wait is longer than 30 s', async () => {
  const { clock, work } = paced(0.05);
  await work('acme', 10_000);
  await work('acme', 1);
  expect(clock.slept).toEqual([30_000]);
});

test('pieces never overlap, and one that fails holds up no other', async () => {
  const { pacer } = paced(0.05);
  const steps = [];
  const piece = (name) =>
    pacer.run(name, async () => {
      steps.push(`${name} starts`);
      await new Promise(setImmediate);
      steps.push(`${name} ends`);
      if (name === 'acme') throw new Error('failed');
    });
  const outcomes = await Promise.allSettled([piece('acme'), piece('zeta')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(steps).toEqual(['acme starts', 'acme ends', 'zeta starts', 'zeta ends']);
});

test("one operator's queue of feed readings holds another up for one reading", async () => {
  const inTurn = turnAbout();
  const order = [];
  await Promise.all(
    ['acme', 'acme', 'acme', 'zeta'].map((name) => inTurn(name, async () => order.push(name))),
  );
  expect(order).toEqual(['acme', 'zeta', 'acme', 'acme']);
});
