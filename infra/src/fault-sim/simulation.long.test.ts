import { newPglite } from '@banca/local/pglite';
import { expect, test } from 'vitest';
import { replayCommand, simulate } from './simulation.ts';

test('every promise holds through every kind of fault and of play', async () => {
  const pglite = await newPglite();
  const { problems, events, faults, wallet } = await simulate(pglite, 'short', 300).finally(() =>
    pglite.close(),
  );
  expect(problems, replayCommand('short', 300)).toEqual([]);
  expect(Object.entries({ ...events, ...faults, ...wallet }).filter(([, count]) => count === 0)).toEqual([]);
});
