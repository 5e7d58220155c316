import { expect, test, vi } from 'vitest';
import * as choosing from './choosing.ts';
import { sweep } from './sweep.ts';

test.for([
  [false, ['staking']],
  [true, ['staking', 'offered']],
])('with the backlog read (%s), the sweep drives what is %j', async ([isCaughtUp, driven]) => {
  const due = ['staking', 'offered'].map((stage) => ({ stage, dueAt: '2030-01-01T11:00:00.000Z' }));
  const jobs = new Map();
  const context = { now: () => '2030-01-01T12:00:00.000Z', db: { read: async () => due } };
  const shell = {
    every: (name, _pauseMs, work) => jobs.set(name, work),
    caughtUp: async () => isCaughtUp,
    metrics: { gauge: () => undefined },
  };
  const lifecycle = { apply: async (rows, decide) => rows.flatMap((row) => decide({}, row) ?? []) };
  const drive = vi.spyOn(choosing, 'drive').mockClear().mockReturnValue();
  sweep(context, shell, lifecycle, { stallMs: 10_000, offerTtlMs: 8000 });
  await jobs.get('sweep of open rounds')();
  expect(drive.mock.calls.map(([, row]) => row.stage)).toEqual(driven);
});
