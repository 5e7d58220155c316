import { expect, test, vi } from 'vitest';
import { Book } from './book.ts';
import { countSpending } from './count-spending.ts';
import { changeLimits } from './limits.ts';
import { spendingAt, withPosting } from './spending.ts';

const SAO_PAULO = 'America/Sao_Paulo';
// A Wednesday.
const AT = '2026-07-01T12:00:00.000Z';
const each = (day, week = day, month = week) => ({ day, week, month });
const TOTALS = {
  timeZone: SAO_PAULO,
  postedAt: AT,
  postedCents: 900,
  staked: each(1, 2, 3),
  lost: each(1, 2, 3),
};

test.each([
  [SAO_PAULO, '2026-07-02T02:59:59.999Z', each(1, 2, 3)],
  [SAO_PAULO, '2026-07-02T03:00:00.000Z', each(0, 2, 3)],
  [SAO_PAULO, '2026-07-06T02:59:59.999Z', each(0, 2, 3)],
  [SAO_PAULO, '2026-07-06T03:00:00.000Z', each(0, 0, 3)],
  [SAO_PAULO, '2026-08-01T03:00:00.000Z', each(0, 0, 0)],
  [SAO_PAULO, '2026-06-30T12:00:00.000Z', each(1, 2, 3)],
  ['Asia/Kolkata', '2026-07-01T18:29:59.999Z', each(1, 2, 3)],
  ['Asia/Kolkata', '2026-07-01T18:30:00.000Z', each(0, 2, 3)],
])('totals of 1 July in %s stand at %s as %j', (timeZone, now, left) => {
  expect(spendingAt({ ...TOTALS, timeZone }, now)).toEqual({ staked: left, lost: left });
});

test.each([
  ['stake', -10, each(10, 12, 13), each(10, 12, 13)],
  ['purchase', -10, each(10, 12, 13), each(10, 12, 13)],
  ['win', 10, each(0, 2, 3), each(-10, -8, -7)],
  ['deposit', 10, each(0, 2, 3), each(0, 2, 3)],
  ['withdrawal', -10, each(0, 2, 3), each(0, 2, 3)],
])("the next day's %s of %i", (kind, playerCents, staked, lost) => {
  const at = '2026-07-02T12:00:00.000Z';
  expect(withPosting(TOTALS, { kind, at, playerCents })).toEqual({
    timeZone: SAO_PAULO,
    postedAt: at,
    postedCents: 900 + playerCents,
    staked,
    lost,
  });
});

test.each([
  ['totals that are in step', {}, 0],
  ['no limit by period', { spending: null, controls: changeLimits(null, { stakeCents: 5 }, AT) }, 0],
  ['no totals yet', { spending: null }, 1],
  ['a posting that the totals missed', { postedCents: 800 }, 1],
  ['a missed round that won its stake back', { postedAt: '2026-07-01T12:00:01.000Z' }, 1],
  ['totals of another time zone', { spending: { ...TOTALS, timeZone: 'UTC' } }, 1],
])('with %s, the ledger is summed as often as it must be', async (_name, change, sums) => {
  const controls = changeLimits(null, { monthLossCents: 500 }, AT);
  const account = { playerId: 'ana', postedAt: AT, postedCents: 900, controls, spending: TOTALS, ...change };
  const book = new Book('2026-07-01T13:00:00.000Z', { accounts: [account], reservations: [] });
  const query = vi.fn(async () => [{ staked: each(7), lost: each(7) }]);
  for (const round of ['first', 'second']) {
    book.post(book.player('ana'), 'stake', round, round, -100);
    await countSpending({ query }, book, book.player('ana'), SAO_PAULO);
  }
  expect(query).toHaveBeenCalledTimes(sums);
});
