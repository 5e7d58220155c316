import { MAX_FILE_BYTES } from '@banca/contracts/route';
import { MATHS_ROUTES } from '@banca/contracts/routes/maths';
import type { PublishCommand } from '@banca/sdk/tools';
import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';
import { addOptions } from '../options.ts';
import { withTitleOption } from '../titles/option.ts';

interface Options extends GatewayOptions {
  dryRun?: true;
}

export const ANY_TITLE: PublishCommand<typeof MATHS_ROUTES.publishMaths> = {
  description: 'publish a maths file of any other title; the word "maths" may be left out',
  route: MATHS_ROUTES.publishMaths,
  summary: ({ mathVersion, rtp }) => [
    `Version  ${mathVersion}`,
    `RTP      ${Number((rtp * 100).toFixed(10))}%`,
  ],
};

const reported = MATHS_ROUTES.publishMaths.reply.pick({ review: true, fitting: true });

const FILE_FAULTS = ['INVALID_FILE', 'INVALID_MATHS'];

async function readBytes(path: string): Promise<Buffer<ArrayBuffer>> {
  return (await import('@banca/runtime/json-file')).readFileBytes(path, MAX_FILE_BYTES);
}

export async function publish(
  declared: PublishCommand,
  game: string,
  file: Buffer<ArrayBuffer>,
  options: Options,
): Promise<void> {
  const [{ callGateway, GatewayRefusal, print }, { fittingLines, reviewLines }] = await Promise.all([
    import('../gateway-client.ts'),
    import('../maths-text.ts'),
  ]);
  const { route } = declared;
  const given = Object.entries(options).filter(([name]) => name in (route.query?.shape ?? {}));
  const query = { ...Object.fromEntries(given), dryRun: options.dryRun ? 'true' : 'false' };
  try {
    const reply = await callGateway(options, route, { params: { game }, query, file } as object);
    const { review, fitting } = reported.parse(reply);
    print(options, reply, [
      ...declared.summary(reply),
      ...(fitting ? fittingLines(fitting) : []),
      ...(review ? reviewLines(review) : []),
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
    .argument('<file>', 'JSON, CSV or .xlsx, or - for standard input')
    .option('--dry-run', 'check the file, say what would happen, and publish nothing');
  return addOptions(withGatewayOptions(command), declared.options ?? []);
}

/** Adds `banca publish TITLE FILE`, for any title that the gateway has. Returns what a title's own form goes under. */
export function addPublish(program: Command): Command {
  const parent = program
    .command('publish')
    .description("publish a title's maths; exits 1 if the file is refused")
    .usage('<title> <file> [options]');
  const anyTitle = parent.command('maths', { isDefault: true }).argument('<title>', "the title's id");
  withTitleOption(withFile(anyTitle, ANY_TITLE)).action(
    async (game: string, path: string, options: Options) =>
      publish(ANY_TITLE, game, await readBytes(path), options),
  );
  return parent;
}

export function addPublishCommand(parent: Command, game: string, declared: PublishCommand): Command {
  return withFile(parent.command(game), declared).action(async (path: string, options: Options) =>
    publish(declared, game, await readBytes(path), options),
  );
}
