import { FOR_EVER } from '@banca/contracts/controls';
import { expect, test } from 'vitest';
import { periodEnd } from './calendar.ts';
import { limitRefusal } from './limit-refusals.ts';
import { changeLimits, controlsAt, ownChangeRefusal, staleChangeRefusal } from './limits.ts';

const NOW = '2026-07-01T15:00:00.000Z';
const given = (...changes) => changes.reduce((before, change) => changeLimits(before, change, NOW), null);
const TOMORROW = '2026-07-02T15:00:00.000Z';
const DEBIT = {
  now: NOW,
  timeZone: 'America/Sao_Paulo',
  currency: 'BRL',
  amountCents: 100,
  reservedCents: 50,
  spending: { staked: { day: 500, week: 600, month: 700 }, lost: { day: 10, week: 20, month: 30 } },
  clock: { debitAt: '2026-07-01T14:00:00.000Z', playedMs: { day: 600_000, week: 600_000, month: 600_000 } },
};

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
  [{ dayPlayMinutes: 16 }, undefined],
  [{ dayPlayMinutes: 15 }, 'TIME_LIMIT'],
])('given %j and 50 reserved, a debit of 100 gets %s', (limits, code) => {
  expect(limitRefusal(given(limits), DEBIT)?.code).toBe(code);
});

// biome-ignore format: a table
test.each([
  [[{ stakeCents: 99 }], { limit: 'stakeCents', limitCents: 99, amountCents: 100, liftsAt: null }],
  [[{ dayStakeCents: 600 }], { limit: 'dayStakeCents', limitCents: 600, usedCents: 550, liftsAt: '2026-07-02T03:00:00.000Z' }],
  [[{ weekLossCents: 99 }], { limit: 'weekLossCents', usedCents: 70, liftsAt: '2026-07-06T03:00:00.000Z' }],
  [[{ weekLossCents: 99 }, { weekLossCents: 170 }], { limitCents: 99, liftsAt: TOMORROW }],
  [[{ weekLossCents: 99 }, { weekLossCents: 169 }], { liftsAt: '2026-07-06T03:00:00.000Z' }],
  [[{ dayPlayMinutes: 5, monthPlayMinutes: 10 }], { limit: 'monthPlayMinutes', limitMinutes: 10, usedMinutes: 15, liftsAt: '2026-08-01T03:00:00.000Z' }],
  [[{ excludedUntil: FOR_EVER }], { limit: 'excludedUntil', liftsAt: FOR_EVER }],
  [[{ excludedUntil: FOR_EVER }, { excludedUntil: null }], { liftsAt: TOMORROW }],
])('after %j, the refusal says %j', (changes, values) => {
  expect(limitRefusal(given(...changes), DEBIT)?.values).toMatchObject(values);
});

test.each([
  ['day', '2026-03-08T05:00:00Z', 'America/New_York', '2026-03-09T04:00:00.000Z'],
  ['day', '2026-09-05T12:00:00Z', 'America/Santiago', '2026-09-06T04:00:00.000Z'],
  ['month', '2026-11-30T18:15:00Z', 'Asia/Kathmandu', '2026-12-31T18:15:00.000Z'],
])('the %s of %s in %s ends at %s', (period, instant, timeZone, end) => {
  expect(periodEnd(period, instant, timeZone)).toBe(end);
});

test.each([[{ stakeCents: 100 }], [{ cancel: ['stakeCents'] }]])(
  '%j withdraws that loosening alone',
  (change) => {
    const controls = given(
      { stakeCents: 100, dayLossCents: 100 },
      { stakeCents: 500, dayLossCents: 500 },
      change,
    );
    expect(controls.pending).toEqual([{ change: { dayLossCents: 500 }, from: TOMORROW }]);
  },
);

test('a page that is out of date loosens nothing that a colleague has since tightened', () => {
  const tightened = given({ stakeCents: 100 }, { stakeCents: 500 }, { stakeCents: 50 });
  expect(changeLimits(tightened, { cancel: ['stakeCents'] }, NOW)).toEqual(tightened);
  expect(staleChangeRefusal({ expected: { stakeCents: 100 } }, tightened)?.code).toBe('LIMITS_CHANGED');
  expect(
    staleChangeRefusal({ expected: { stakeCents: 50, excludedUntil: null } }, tightened),
  ).toBeUndefined();
});
