import { writeFile } from 'node:fs/promises';
import { MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { mathsFileText } from '@banca/sdk/tools';
import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';

const VERSION = 'a version or the start of one, as case@1a2b, or the id of what is on sale';

export function register(program: Command): void {
  const parent = program.command('catalogue').description('see and change what is on sale in a title');
  const subcommand = (name: string, description: string, isDefault = false): Command =>
    withGatewayOptions(parent.command(name, { isDefault }))
      .description(description)
      .argument('<title>', "the title's id");

  subcommand('list', 'every version, on sale, queued or withdrawn, and their history', true).action(
    async (game: string, options: GatewayOptions) => {
      const [{ callGateway, print }, { listLines }] = await Promise.all([
        import('../gateway-client.ts'),
        import('../maths-text.ts'),
      ]);
      const list = await callGateway(options, MATHS_ROUTES.listMaths, { params: { game } });
      print(options, list, listLines(list));
    },
  );

  subcommand('withdraw', 'take a case off sale; its open and old rounds are untouched')
    .argument('<variant>', "the case's id")
    .action(async (game: string, variant: string, options: GatewayOptions) => {
      const { callGateway, print } = await import('../gateway-client.ts');
      const reply = await callGateway(options, MATHS_ROUTES.withdrawMaths, { params: { game, variant } });
      print(options, reply, [`${reply.mathVersion} is off sale.`]);
    });

  subcommand('download', "a version's file, as banca publish reads it")
    .argument('<version>', VERSION)
    .option('--out <file>', 'where to write it (default: standard output)')
    .action(async (game: string, version: string, options: GatewayOptions & { out?: string }) => {
      const { liveMaths } = await import('../live-maths.ts');
      const text = mathsFileText((await liveMaths(options, game, version)).file);
      if (options.out === undefined) process.stdout.write(text);
      else await writeFile(options.out, text);
    });

  subcommand('restore', 'publish an earlier version again; exits 1 if it is refused')
    .argument('<version>', VERSION)
    .option('--dry-run', 'say what would happen, and publish nothing')
    .action(async (game: string, version: string, options: GatewayOptions) => {
      const [{ liveMaths }, { ANY_TITLE, publish }] = await Promise.all([
        import('../live-maths.ts'),
        import('./publish.ts'),
      ]);
      const { file } = await liveMaths(options, game, version);
      await publish(ANY_TITLE, game, Buffer.from(JSON.stringify(file)), options);
    });
}
