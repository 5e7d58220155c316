import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';

interface Options extends GatewayOptions {
  from: string;
  to?: string;
  csv?: true;
  locale: 'en' | 'pt-BR';
  out?: string;
}

async function* contentOf(options: Options): AsyncGenerator<string | Uint8Array> {
  const [{ FEED_ROUTES, MAX_EVENTS_PER_PAGE }, { callGateway, downloadFromGateway }] = await Promise.all([
    import('@banca/contracts/routes/feed'),
    import('../gateway-client.ts'),
  ]);
  const { from, to = from, locale } = options;
  if (options.csv)
    return yield* downloadFromGateway(options, FEED_ROUTES.exportEventsCsv, { from, to, locale });
  let cursor: string | undefined;
  do {
    const query = { from, to, cursor, limit: MAX_EVENTS_PER_PAGE };
    const { events, nextCursor } = await callGateway(options, FEED_ROUTES.exportEvents, { query });
    yield events.map((event) => `${JSON.stringify(event)}\n`).join('');
    cursor = nextCursor ?? undefined;
  } while (cursor);
}

/** An export that was cut short must not pass for a whole one. */
async function save(content: AsyncIterable<string | Uint8Array>, file: string): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(content, createWriteStream(partial));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

export function register(program: Command): void {
  withGatewayOptions(program.command('export'))
    .description(
      "write the settled rounds and transfers of some days, in the operator's time zone, as JSON Lines",
    )
    .requiredOption('--from <date>', 'the first day, as 2026-12-31')
    .option('--to <date>', 'the last day (default: the first)')
    .addOption(new Option('--csv', 'write CSV').conflicts('json'))
    .addOption(new Option('--locale <locale>', "the CSV's separators").choices(['en', 'pt-BR']).default('en'))
    .option('--out <file>', 'write to this file, which appears only once it is whole')
    .action((options: Options) =>
      options.out
        ? save(contentOf(options), options.out)
        : pipeline(contentOf(options), process.stdout, { end: false }),
    );
}
