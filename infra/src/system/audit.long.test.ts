import { afterAll, expect, test } from 'vitest';
import { DAMAGE } from './audit-damage.ts';
import { playStory } from './audit-story.ts';

const { earlier, ids, auditAfter, stop } = await playStory();
afterAll(stop);

/** No new row leads to these, as docs/reliability.md says. */
const FULL_RUN_ONLY = new Set(['a balance that once was negative', 'a withdrawal that was not posted']);

test.each(DAMAGE.filter(([, what]) => !FULL_RUN_ONLY.has(what)))(
  '%s: from a checkpoint, catches %s',
  async (check, _what, round, says, sql) => {
    const report = await auditAfter(sql, { earlier });
    expect(report).toMatchObject({ outcome: 'failed', since: earlier.takenAt });
    expect(report.findings).toContainEqual(
      expect.objectContaining({
        check,
        detail: expect.stringContaining(says),
        ...(round && { roundId: ids[round] }),
      }),
    );
    expect(report).not.toHaveProperty('checkpoint');
  },
);
