import { createHash } from 'node:crypto';
import { testOutcomes } from '@banca/lab/rng/report';
import { draws, fairRounds } from '@banca/lab/rng/source';
import { expect, test } from 'vitest';
import { allTools } from '../titles/tools.ts';

const tools = await allTools();

test("FLIP's subject is its roll", () => {
  const [
    {
      rngSubjects: [subject],
      rolls,
    },
  ] = tools;
  const next = draws(
    fairRounds((count) => Buffer.alloc(count, 1), 1000),
    subject.perRound,
    subject.scaling,
  );
  for (const nonce of [0, 1, 2]) expect(next()).toBe(rolls('01'.repeat(32), '01'.repeat(8), nonce).roll);
});

test('every scaling that the titles use passes, from known seeds', async () => {
  let calls = 0;
  const seeded = (count) => createHash('sha256').update(`lab ${++calls}`).digest().subarray(0, count);
  const subjects = tools.flatMap((each) => each.rngSubjects);
  const report = await testOutcomes({ count: 10_000, roundsPerSeed: 1000 }, seeded, subjects);
  expect([report.samples.length, report.passed + report.weak, report.failed]).toEqual([5, 23, 0]);
});
