/* `banca/sdk/testing`: the checks of `banca title check`, for a title's own tests. It needs Node. */

import { fileURLToPath } from 'node:url';
import { createContext, Script } from 'node:vm';
import type { Check } from './title.ts';
import { type Verdict, verdictOf } from './verify.ts';
import { checkDeterminism, checkExpiry, checkSecrecy, checkWins, count } from './conformance/play-checks.ts';
import { checkRecorded, record } from './conformance/recorded.ts';
import { checkRtp } from './conformance/rtp-check.ts';
import { type CheckedTitle, endingOf, type Sample, Sampling } from './conformance/samples.ts';

export interface CheckOptions {
  /** The title's folder, which holds `recorded/`. */
  folder: string | URL;
  /** Rounds to play and examine one by one; 3,000 by default. */
  rounds?: number;
  /** Rounds to simulate, over all variants and strategies; by default, the study's `usualRounds`. */
  simulatedRounds?: number;
  seed?: string;
  /** How long 50 rounds may take before one counts as endless; 10 seconds by default. */
  roundLimitMs?: number;
}

const CHECK_NAMES = ['determinism', 'ending', 'expiry', 'wins', 'secrecy', 'rtp', 'recorded'] as const;
const ROUNDS_PER_TIMER = 50;

const pathOf = (folder: string | URL): string =>
  typeof folder === 'string' ? folder : fileURLToPath(folder);
const messageOf = (error: unknown): string => String((error as Partial<Error> | null)?.message ?? error);

/** Throws if a round fails or does not end. Only `vm` can stop a loop that never yields. */
function playSamples(title: CheckedTitle, options: CheckOptions): { samples: Sample[]; sampling: Sampling } {
  const { rounds = 3000, seed = 'banca', roundLimitMs = 10_000 } = options;
  const sampling = new Sampling(title, seed);
  const samples: Sample[] = [];
  const playSome = (): void => {
    for (let left = ROUNDS_PER_TIMER; left > 0 && samples.length < rounds; left--) {
      const sample = sampling.next();
      endingOf(title.rules, sample.version.maths, sample.state);
      samples.push(sample);
    }
  };
  const [script, context] = [new Script('playSome()'), createContext({ playSome })];
  while (samples.length < rounds) {
    try {
      script.runInContext(context, { timeout: roundLimitMs });
    } catch (error) {
      const isLate = (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      throw new Error(
        `${sampling.current}: ${isLate ? `it did not end within ${roundLimitMs / 1000} s` : messageOf(error)}`,
      );
    }
  }
  return { samples, sampling };
}

function judge(name: string, run: () => string | undefined, whyUnchecked = ''): Check {
  try {
    const detail = run();
    return detail === undefined
      ? { name, status: 'unchecked', detail: whyUnchecked }
      : { name, status: 'passed', detail };
  } catch (error) {
    return { name, status: 'failed', detail: messageOf(error) };
  }
}

/** Runs the seven checks that every title must pass. The outcome is `incomplete` while no round is recorded. */
export function checkTitle(title: CheckedTitle, options: CheckOptions): Verdict {
  const { rules, study } = title;
  const fields = { game: rules.id };
  let played: ReturnType<typeof playSamples>;
  try {
    played = playSamples(title, options);
  } catch (error) {
    const checks = CHECK_NAMES.map(
      (name): Check =>
        name === 'ending'
          ? { name, status: 'failed', detail: messageOf(error) }
          : { name, status: 'unchecked', detail: 'it needs rounds that end' },
    );
    return verdictOf(checks, fields);
  }

  const { samples, sampling } = played;
  const { seed = 'banca', simulatedRounds = study.usualRounds } = options;
  const longest = samples.reduce((most, { actions }) => Math.max(most, actions.length), 0);
  const runs: Record<(typeof CHECK_NAMES)[number], () => string | undefined> = {
    determinism: () => checkDeterminism(title, samples),
    ending: () => `${count(samples.length)} rounds ended; the most actions in one was ${longest}`,
    expiry: () => checkExpiry(title, samples),
    wins: () => checkWins(title, samples),
    secrecy: () => checkSecrecy(title, samples, sampling),
    rtp: () => checkRtp(study, { seed, rounds: simulatedRounds }),
    recorded: () => checkRecorded(rules, pathOf(options.folder)),
  };
  return verdictOf(
    CHECK_NAMES.map((name) => judge(name, runs[name], 'no round is recorded yet')),
    fields,
  );
}

/** Writes some rounds to `recorded/` for each version of the maths that has none there. */
export function recordRounds(title: CheckedTitle, options: CheckOptions): void {
  record(title.rules, playSamples(title, options).samples, pathOf(options.folder));
}
