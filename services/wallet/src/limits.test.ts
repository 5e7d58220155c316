import { FOR_EVER } from '@banca/contracts/controls';
import { expect, test } from 'vitest';
import { changeLimits, controlsAt, limitRefusal, ownChangeRefusal } from './limits.ts';

const NOW = '2026-07-01T15:00:00.000Z';
const given = (change) => changeLimits(null, change, NOW);

test.each([
  [{}, { excludedUntil: '2020-01-01T00:00:00Z' }, 'INVALID_REQUEST'],
  [{}, { excludedUntil: '2026-07-01T12:00:00-03:00' }, 'INVALID_REQUEST'],
  [{}, { excludedUntil: '2026-07-01T12:00:01-03:00' }, undefined],
  [{}, { excludedUntil: null }, undefined],
  [{ excludedUntil: FOR_EVER }, { excludedUntil: '2020-01-01T00:00:00Z' }, 'LOOSENING_NOT_ALLOWED'],
  [{ excludedUntil: FOR_EVER }, { excludedUntil: '9999-12-31T23:59:59-12:00' }, undefined],
  [{ stakeCents: 100 }, { stakeCents: 101 }, 'LOOSENING_NOT_ALLOWED'],
  [{ stakeCents: 100 }, { stakeCents: 99 }, undefined],
])("given %j, a player's own %j gets %s", (before, change, code) => {
  expect(ownChangeRefusal(change, given(before), NOW)?.code).toBe(code);
});

test('a looser limit applies after 24 hours, and not a millisecond before', () => {
  const controls = changeLimits(given({ stakeCents: 100 }), { stakeCents: 500 }, NOW);
  expect(controlsAt(controls, '2026-07-02T14:59:59.999Z').limits.stakeCents).toBe(100);
  expect(controlsAt(controls, '2026-07-02T15:00:00.000Z').limits.stakeCents).toBe(500);
});

test.each([
  [{ weekStakeCents: 750 }, undefined],
  [{ weekStakeCents: 749 }, 'STAKE_LIMIT'],
  [{ monthLossCents: 180 }, undefined],
  [{ monthLossCents: 179 }, 'LOSS_LIMIT'],
  [{ excludedUntil: '9999-12-31T23:59:59.9999999-03:00' }, 'SELF_EXCLUDED'],
  [{ excludedUntil: NOW }, undefined],
])('given %j and 50 reserved, a debit of 100 gets %s', (limits, code) => {
  const spending = { staked: { day: 500, week: 600, month: 700 }, lost: { day: 10, week: 20, month: 30 } };
  expect(limitRefusal(given(limits), NOW, 100, 50, spending)?.code).toBe(code);
});
