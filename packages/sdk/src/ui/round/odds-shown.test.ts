import { expect, test } from 'vitest';
import { withOddsShown } from './odds-shown.ts';

const series = [
  { stakeCents: 100, mathVersion: 'a@1', tableVersion: 'first' },
  { stakeCents: 100, mathVersion: 'b@1', tableVersion: 'second' },
  { stakeCents: 200, mathVersion: 'b@1', tableVersion: 'third' },
];

test.for([
  [{ stakeCents: 100 }, { mathVersion: 'a@1' }, ['a@1', undefined]],
  [{ stakeCents: 100 }, { mathVersion: 'a@1', series }, ['a@1', 'first']],
  [{ stakeCents: 100, mathVersion: 'b@1' }, { series }, ['b@1', 'second']],
  [{ stakeCents: 200, mathVersion: 'b@1' }, { mathVersion: 'a@1', series }, ['b@1', 'third']],
])('the bet %j names the odds of its own variant and stake', ([bet, catalogue, named]) => {
  const { mathVersion, tableVersion } = withOddsShown(bet, catalogue);
  expect([mathVersion, tableVersion]).toEqual(named);
});
