import { expect, test } from 'vitest';
import { Lateness } from './lateness.ts';

/** A batch is its time, and its records' partitions and ages, in seconds. */
test.for([
  [
    'late batches that go on',
    true,
    12,
    [
      [10, [0, 3], [0, 0]],
      [12, [0, 4]],
    ],
  ],
  [
    'those, while another partition is prompt',
    true,
    13,
    [
      [10, [0, 3]],
      [12, [0, 4]],
      [13, [1, 0]],
    ],
  ],
  [
    'those, and then a prompt one',
    false,
    13,
    [
      [10, [0, 3]],
      [12, [0, 4]],
      [13, [0, 1]],
    ],
  ],
  [
    'those, and then silence',
    false,
    23,
    [
      [10, [0, 3]],
      [12, [0, 4]],
    ],
  ],
  [
    "an outage's backlog, read at once",
    false,
    15,
    [
      [10, [0, 9]],
      [10.2, [0, 8]],
    ],
  ],
  [
    "two outages' backlogs",
    false,
    40,
    [
      [10, [0, 9]],
      [40, [0, 9]],
    ],
  ],
])('%s: behind is %s', ([, isBehind, askedAt, batches]) => {
  const lateness = new Lateness();
  for (const [at, ...records] of batches)
    lateness.note(
      records.map(([partition, age], offset) => ({
        topic: 'round.settled',
        position: `${partition}:${offset}`,
        sentAt: 1000 * (at - age),
      })),
      1000 * at,
    );
  expect(lateness.isBehind(1000 * askedAt)).toBe(isBehind);
});
