import type { Command } from 'commander';

const EXIT_CODES = { verified: 0, failed: 1, incomplete: 3 } as const;
const MARKS = { passed: 'ok  ', failed: 'FAIL', unchecked: 'wait' } as const;
const CONCLUSIONS = {
  verified: 'Verified: every check holds.',
  failed: 'NOT verified: a check failed.',
  incomplete: 'All that can be checked now holds; the rest can be checked once the series has closed.',
} as const;

export function register(program: Command): void {
  program
    .command('verify')
    .description(
      "check a round's record offline; exits 0 if all holds, 1 if a check fails, 3 if a series draw cannot be checked yet",
    )
    .argument('<file>', 'the reply of GET /v1/rounds/{id}/verification, or - for standard input')
    .option('--json', 'print JSON')
    .action(async (file: string, { json }: { json?: true }) => {
      const [{ verifyRecord }, { readJsonFile }] = await Promise.all([
        import('@banca/games/verify'),
        import('@banca/runtime/json-file'),
      ]);
      const verdict = verifyRecord(await readJsonFile(file));
      const lines = verdict.checks.map(
        ({ status, name, detail }) =>
          `${MARKS[status]}  ${name.padEnd(12)} ${detail.replace(/\p{Cc}/gu, '?')}`,
      );
      console.log(
        json ? JSON.stringify(verdict, null, 2) : [...lines, CONCLUSIONS[verdict.outcome]].join('\n'),
      );
      process.exitCode = EXIT_CODES[verdict.outcome];
    });
}
