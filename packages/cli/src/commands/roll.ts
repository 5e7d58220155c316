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
    .description("compute a round's digest and the titles' rolls from its seeds")
    .requiredOption('--server-seed <seed>', 'the revealed server seed')
    .requiredOption('--client-seed <seed>', 'the client seed, exactly as it was given')
    .requiredOption('--nonce <n>', "the round's nonce", wholeNumberIn(0, Number.MAX_SAFE_INTEGER - 1))
    .option('--json', 'print JSON')
    .action(async ({ serverSeed, clientSeed, nonce, json }: Options) => {
      const [values, { digestOf }, { allTools }] = await Promise.all([
        import('@banca/contracts/values'),
        import('@banca/sdk/fair'),
        import('../titles/tools.ts'),
      ]);
      for (const [flag, { error }] of [
        ['--server-seed', values.hex256.safeParse(serverSeed)],
        ['--client-seed', values.clientSeed.safeParse(clientSeed)],
      ] as const) {
        if (error) throw new Error(values.describeIssues(error, flag));
      }
      const entries = [
        ['digest', digestOf(serverSeed, clientSeed, nonce)] as const,
        ...(await allTools()).flatMap((tools) =>
          Object.entries(tools.rolls?.(serverSeed, clientSeed, nonce) ?? {}),
        ),
      ];
      const lines = entries.map(([name, value]) => `${name.padEnd(9)} ${value}`);
      console.log(json ? JSON.stringify(Object.fromEntries(entries)) : lines.join('\n'));
    });
}
