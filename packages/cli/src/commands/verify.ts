import type { Command } from 'commander';
import { report } from '../verdict.ts';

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
      report(verifyRecord(await readJsonFile(file)), json === true);
    });
}
