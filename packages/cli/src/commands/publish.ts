import type { PublishCommand } from '@banca/sdk/tools';
import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';
import { addOptions } from '../options.ts';

interface Options extends GatewayOptions {
  dryRun?: true;
}

const FILE_FAULTS = ['INVALID_FILE', 'INVALID_MATHS'];

async function readBytes(path: string): Promise<Buffer<ArrayBuffer>> {
  const [{ createReadStream }, { MAX_FILE_BYTES }, { causeOf }] = await Promise.all([
    import('node:fs'),
    import('@banca/contracts/routes/operator'),
    import('@banca/runtime/log'),
  ]);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += (chunk as Buffer).length;
      if (size > MAX_FILE_BYTES) throw new Error(`it is above the limit of ${MAX_FILE_BYTES} bytes`);
      chunks.push(chunk as Buffer);
    }
  } catch (error) {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  }
  return Buffer.concat(chunks);
}

async function publish(declared: PublishCommand, path: string, options: Options): Promise<void> {
  const [{ callGateway, GatewayRefusal, print }, file] = await Promise.all([
    import('../gateway-client.ts'),
    readBytes(path),
  ]);
  const { route } = declared;
  const given = Object.entries(options).filter(([name]) => name in (route.query?.shape ?? {}));
  const query = { ...Object.fromEntries(given), dryRun: options.dryRun ? 'true' : 'false' };
  try {
    const reply = await callGateway(options, route, { query, file });
    print(options, reply, [
      ...declared.summary(reply),
      options.dryRun ? 'Dry run: nothing was published.' : 'Published.',
    ]);
  } catch (error) {
    if (!(error instanceof GatewayRefusal && FILE_FAULTS.includes(error.code))) throw error;
    console.error(`banca: nothing was published. ${error.message}`);
    process.exitCode = 1;
  }
}

/** Adds `banca publish GAME`, and for the first title `banca publish` itself. */
export function addPublishCommand(program: Command, game: string, declared: PublishCommand): Command {
  const parent =
    program.commands.find((command) => command.name() === 'publish') ??
    program.command('publish').description("publish a title's maths; exits 1 if the file is refused");
  const command = parent
    .command(game)
    .description(declared.description)
    .argument('<file>', 'JSON or CSV, or - for standard input')
    .option('--dry-run', 'check the file and show its exact RTP, and publish nothing');
  return addOptions(withGatewayOptions(command), declared.options ?? []).action(
    (path: string, options: Options) => publish(declared, path, options),
  );
}
