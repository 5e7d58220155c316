import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { action, anyBet, basis, RECORD_FORMAT } from '@banca/contracts/round';
import { describeIssues, hex256 } from '@banca/contracts/values';
import { z } from 'zod';
import { sameJson } from '../canonical.ts';
import type { Title } from '../title.ts';
import { verifyRecord } from '../verify.ts';
import { count } from './play-checks.ts';
import { endingOf, type Sample, stateAfter } from './samples.ts';

const RECORDING_FORMAT = 'banca.recording/1';
const ROUNDS_PER_RECORDING = 12;

const recording = z.object({
  format: z.literal(RECORDING_FORMAT),
  maths: z.unknown(),
  rounds: z.array(
    z.object({
      input: z.object({ bet: anyBet, basis: basis.nullable(), draw: z.unknown() }),
      digests: z.array(hex256),
      actions: z.array(action),
      costCents: z.int(),
      winCents: z.int(),
      result: z.unknown(),
    }),
  ),
});

const serverRecord = z.object({ format: z.literal(RECORD_FORMAT) });

const recordedIn = (folder: string): string => join(folder, 'recorded');

/** Returns how many rounds the file holds. Throws if one of them replays otherwise. */
function replayFile(rules: Title, content: unknown): number {
  if (serverRecord.safeParse(content).success) {
    const failed = verifyRecord(content, [rules]).checks.find(({ status }) => status === 'failed');
    if (failed) throw new Error(`${failed.name}: ${failed.detail}`);
    return 1;
  }
  const parsed = recording.safeParse(content);
  if (!parsed.success)
    throw new Error(
      `it is neither a recording nor a verification record: ${describeIssues(parsed.error, 'file')}`,
    );
  const maths = rules.readMaths(parsed.data.maths);
  parsed.data.rounds.forEach((round, at) => {
    const costCents = rules.price(maths, round.input.bet, round.input.basis);
    const now = { costCents, ...endingOf(rules, maths, stateAfter(rules, maths, round)) };
    const changed = (['costCents', 'winCents', 'result'] as const).filter(
      (field) => !sameJson(now[field], round[field]),
    );
    if (changed.length > 0) throw new Error(`round ${at + 1} now has another ${changed.join(' and ')}`);
  });
  return parsed.data.rounds.length;
}

/** Replays every file in the title's `recorded/`. Undefined if there is no round in it. */
export function checkRecorded(rules: Title, folder: string): string | undefined {
  const place = recordedIn(folder);
  const names = existsSync(place) ? readdirSync(place).filter((name) => /\.json$/i.test(name)) : [];
  let rounds = 0;
  for (const name of names.sort()) {
    try {
      rounds += replayFile(rules, JSON.parse(new TextDecoder().decode(readFileSync(join(place, name)))));
    } catch (error) {
      throw new Error(`recorded/${name}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  return rounds === 0
    ? undefined
    : `${count(rounds)} recorded rounds replay to the same cost, result and win`;
}

/** Rounds of unlike kinds, spread evenly from the smallest win to the largest. */
function mostTelling(rules: Title, samples: readonly Sample[]): Sample[] {
  const multipleOf = ({ version, state, input }: Sample): number =>
    rules.payout(version.maths, state) / input.bet.stakeCents;
  const kindOf = (sample: Sample): string =>
    [sample.input.basis !== null, ...sample.actions.map(({ type }) => type), multipleOf(sample)].join();
  const kinds = [...new Map(samples.map((sample) => [kindOf(sample), sample])).values()].sort(
    (a, b) => multipleOf(a) - multipleOf(b),
  );
  const places = Array.from({ length: ROUNDS_PER_RECORDING }, (_, at) =>
    Math.round((at * (kinds.length - 1)) / (ROUNDS_PER_RECORDING - 1)),
  );
  return kinds.filter((_, at) => places.includes(at));
}

/** Records each version of the maths that has no recording. None is ever overwritten, so a change cannot pass as new. */
export function record(rules: Title, samples: readonly Sample[], folder: string): void {
  mkdirSync(recordedIn(folder), { recursive: true });
  for (const version of new Set(samples.map((sample) => sample.version))) {
    const path = join(recordedIn(folder), `${version.version.replace(/[^\w-]/g, '-')}.json`);
    if (existsSync(path)) continue;
    const { maths, file } = version;
    const lines = mostTelling(
      rules,
      samples.filter((sample) => sample.version === version),
    ).map(({ input, digests, actions, state }) =>
      JSON.stringify({
        input,
        digests,
        actions,
        costCents: rules.price(maths, input.bet, input.basis),
        ...endingOf(rules, maths, state),
      }),
    );
    writeFileSync(
      path,
      `{"format":"${RECORDING_FORMAT}",\n"maths":${JSON.stringify(file)},\n"rounds":[\n${lines.join(',\n')}\n]}\n`,
    );
  }
}
