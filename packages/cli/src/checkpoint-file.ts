import { renameSync, writeFileSync } from 'node:fs';
import { CHECKPOINT_FORMAT, type Checkpoint } from '@banca/audit/checkpoint';
import { describeIssues } from '@banca/contracts/values';
import { readIfThere } from '@banca/local/lock';
import { z } from 'zod';

const tally = z.object({ count: z.int().min(0), digest: z.string().regex(/^[0-9a-f]{1,64}$/) });

const checkpoint = z.object({
  format: z.literal(CHECKPOINT_FORMAT),
  takenAt: z.iso.datetime(),
  snapshot: z.string().regex(/^\d+:\d+:[\d,]*$/),
  witness: z.object({ ref: z.guid(), kind: z.string().regex(/^\w+$/), writtenBy: z.string() }).nullable(),
  openRounds: z.array(z.guid()),
  postings: tally,
  rounds: tally,
});

/** Undefined if there is no such file. Any other file is refused, so that none is overwritten by mistake. */
export function readCheckpoint(file: string): Checkpoint | undefined {
  try {
    const text = readIfThere(file);
    if (text === undefined) return undefined;
    const parsed = checkpoint.safeParse(JSON.parse(text));
    if (!parsed.success) throw new Error(describeIssues(parsed.error, 'checkpoint'));
    return parsed.data;
  } catch (error) {
    throw new Error(`${file} is not a checkpoint of the audit: ${(error as Error).message}`);
  }
}

export function writeCheckpoint(file: string, next: Checkpoint): void {
  writeFileSync(`${file}.new`, `${JSON.stringify(next, null, 2)}\n`, { flush: true });
  renameSync(`${file}.new`, file);
}
