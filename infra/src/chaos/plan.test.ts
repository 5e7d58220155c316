import { expect, test } from 'vitest';
import { Dice } from '../crowd/dice.ts';
import { SERVICES } from '../system/titles.ts';
import { CLUSTER_FAULTS, isService, nameOf, planClusterFaults, planFaults } from './plan.ts';

test('the full plan kills every service, the broker and the database, in an order that the seed gives', () => {
  const plan = planFaults(new Dice('plan'), 42);
  const killed = new Set(plan.filter(({ kind }) => kind === 'kill').map(({ target }) => target));
  expect(killed).toEqual(new Set([...SERVICES, 'kafka', 'postgres']));
  expect(planFaults(new Dice('plan'), 42)).toEqual(plan);
});

test("a cluster's hundred faults hold each kind at least twice, and a wrong clock at every service", () => {
  const plan = planClusterFaults(new Dice('plan'), 100);
  const kinds = plan.map((fault) =>
    nameOf(isService(fault.target) ? { ...fault, target: 'service' } : fault),
  );
  for (const kind of CLUSTER_FAULTS)
    expect(kinds.filter((each) => each === kind).length, kind).toBeGreaterThan(1);
  expect(new Set(plan.filter(({ kind }) => kind === 'wrong-clock').map(({ target }) => target))).toEqual(
    new Set(SERVICES),
  );
  expect(planClusterFaults(new Dice('plan'), 1, ['cut:seed:postgres'])).toEqual([
    { kind: 'cut', target: 'seed', peer: 'postgres' },
  ]);
  expect(() => planClusterFaults(new Dice('plan'), 1, ['promote:seed'])).toThrow(
    '"promote:seed" is not a fault',
  );
});
