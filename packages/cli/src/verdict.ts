import type { Verdict } from '@banca/sdk/verify';

const EXIT_CODES = { verified: 0, failed: 1, incomplete: 3 } as const;
const MARKS = { passed: 'ok  ', failed: 'FAIL', unchecked: 'wait' } as const;
type Conclusions = Record<Verdict['outcome'], string>;

const CONCLUSIONS: Conclusions = {
  verified: 'Verified: every check holds.',
  failed: 'NOT verified. What failed:',
  incomplete: 'All that can be checked now holds; the rest can be checked once the series has closed.',
};

/** Prints a verdict, and returns the exit code that goes with it. */
export function printVerdict(
  verdict: Verdict,
  json: boolean,
  conclusions: Conclusions = CONCLUSIONS,
): number {
  const lines = verdict.checks.map(
    ({ status, name, detail }) => `${MARKS[status]}  ${name.padEnd(12)} ${detail.replace(/\p{Cc}/gu, '?')}`,
  );
  const failed = new Set(verdict.checks.filter(({ status }) => status === 'failed').map(({ name }) => name));
  const conclusion = `${conclusions[verdict.outcome]} ${[...failed].join(', ')}`.trimEnd();
  console.log(json ? JSON.stringify(verdict, null, 2) : [...lines, conclusion].join('\n'));
  return EXIT_CODES[verdict.outcome];
}
