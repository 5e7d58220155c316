import type { Command } from 'commander';
import { wholeNumberIn } from '../options.ts';

interface Options {
  serverSeed: string;
  clientSeed: string;
  nonce: number;
  json?: true;
}

export function register(program: Command): void {
  program
    .command('roll')
    .description("compute a round's digest and FLIP's two rolls from its seeds")
    .requiredOption('--server-seed <seed>', 'the revealed server seed')
    .requiredOption('--client-seed <seed>', 'the client seed, exactly as it was given')
    .requiredOption('--nonce <n>', "the round's nonce", wholeNumberIn(0, Number.MAX_SAFE_INTEGER - 1))
    .option('--json', 'print JSON')
    .action(async ({ serverSeed, clientSeed, nonce, json }: Options) => {
      const [values, { rollsOf }] = await Promise.all([
        import('@banca/contracts/values'),
        import('@banca/flip/rules/rolls'),
      ]);
      for (const [flag, { error }] of [
        ['--server-seed', values.hex256.safeParse(serverSeed)],
        ['--client-seed', values.clientSeed.safeParse(clientSeed)],
      ] as const) {
        if (error) throw new Error(values.describeIssues(error, flag));
      }
      const rolls = rollsOf(serverSeed, clientSeed, nonce);
      console.log(
        json
          ? JSON.stringify(rolls)
          : `digest    ${rolls.digest}\nroll      ${rolls.roll}\nflipRoll  ${rolls.flipRoll}`,
      );
    });
}
