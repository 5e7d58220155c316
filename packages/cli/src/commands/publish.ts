import { MAX_FILE_BYTES } from '@banca/contracts/route';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import type { PublishCommand } from '@banca/sdk/tools';
import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';
import { addOptions } from '../options.ts';
import { withTitleOption } from '../titles/option.ts';

interface Options extends GatewayOptions {
  dryRun?: true;
}

const ANY_TITLE: PublishCommand<typeof OPERATOR_ROUTES.publishMaths> = {
  description: 'publish a maths file of any other title; the word "maths" may be left out',
  route: OPERATOR_ROUTES.publishMaths,
  summary: ({ mathVersion, rtp }) => [
    `Version  ${mathVersion}`,
    `RTP      ${Number((rtp * 100).toFixed(10))}%`,
  ],
};

const FILE_FAULTS = ['INVALID_FILE', 'INVALID_MATHS'];

async function readBytes(path: string): Promise<Buffer<ArrayBuffer>> {
  const [{ createReadStream }, { causeOf }] = await Promise.all([
    import('node:fs'),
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

async function publish(
  declared: PublishCommand,
  game: string,
  path: string,
  options: Options,
): Promise<void> {
  const [{ callGateway, GatewayRefusal, print }, file] = await Promise.all([
    import('../gateway-client.ts'),
    readBytes(path),
  ]);
  const { route } = declared;
  const given = Object.entries(options).filter(([name]) => name in (route.query?.shape ?? {}));
  const query = { ...Object.fromEntries(given), dryRun: options.dryRun ? 'true' : 'false' };
  try {
    const reply = await callGateway(options, route, { params: { game }, query, file } as object);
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

function withFile(command: Command, declared: PublishCommand): Command {
  command
    .description(declared.description)
    .argument('<file>', 'JSON or CSV, or - for standard input')
    .option('--dry-run', 'check the file and show its exact RTP, and publish nothing');
  return addOptions(withGatewayOptions(command), declared.options ?? []);
}

/** Adds `banca publish TITLE FILE`, for any title that the gateway has. Returns what a title's own form goes under. */
export function addPublish(program: Command): Command {
  const parent = program
    .command('publish')
    .description("publish a title's maths; exits 1 if the file is refused")
    .usage('<title> <file> [options]');
  const anyTitle = parent.command('maths', { isDefault: true }).argument('<title>', "the title's id");
  withTitleOption(withFile(anyTitle, ANY_TITLE)).action((game: string, path: string, options: Options) =>
    publish(ANY_TITLE, game, path, options),
  );
  return parent;
}

export function addPublishCommand(parent: Command, game: string, declared: PublishCommand): Command {
  return withFile(parent.command(game), declared).action((path: string, options: Options) =>
    publish(declared, game, path, options),
  );
}
