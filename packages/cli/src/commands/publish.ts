import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';
import { wholeNumberIn } from '../options.ts';

interface Options extends GatewayOptions {
  dryRun?: true;
  stakeCents?: number;
}

const FILE_FAULTS = ['INVALID_FILE', 'INVALID_MATHS'];

function percent(share: number): string {
  return `${Number((share * 100).toFixed(10))}%`;
}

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

async function publish(title: 'flip' | 'besouro-turbo', path: string, options: Options): Promise<void> {
  const [{ OPERATOR_ROUTES }, { callGateway, GatewayRefusal, print }, file] = await Promise.all([
    import('@banca/contracts/routes/operator'),
    import('../gateway-client.ts'),
    readBytes(path),
  ]);
  const dryRun = options.dryRun ? 'true' : 'false';
  const ending = options.dryRun ? 'Dry run: nothing was published.' : 'Published.';
  try {
    if (title === 'flip') {
      const reply = await callGateway(options, OPERATOR_ROUTES.publishCase, { query: { dryRun }, file });
      print(options, reply, [
        `Case     ${reply.file.name}: ${reply.file.items.length} items, for ${reply.file.priceCents} centavos`,
        `Version  ${reply.mathVersion}`,
        `RTP      ${percent(reply.rtp)}`,
        ending,
      ]);
    } else {
      const query = { dryRun, stakeCents: options.stakeCents } as const;
      const reply = await callGateway(options, OPERATOR_ROUTES.publishPrizeTable, { query, file });
      print(options, reply, [
        `Table    ${reply.tableName}: ${reply.file.rows.length} prizes on ${reply.tickets} tickets`,
        `Version  ${reply.tableVersion}`,
        `RTP      ${percent(reply.rtp)} with every Z-Ball, ${percent(reply.rtpWithoutZBall)} with none`,
        `Stakes   ${reply.stakesCents.join(', ')} centavos, each from its next series`,
        ending,
      ]);
    }
  } catch (error) {
    if (!(error instanceof GatewayRefusal && FILE_FAULTS.includes(error.code))) throw error;
    console.error(`banca: nothing was published. ${error.message}`);
    process.exitCode = 1;
  }
}

export function register(program: Command): void {
  const parent = program
    .command('publish')
    .description('publish a FLIP case or a Besouro Turbo prize table; exits 1 if the file is refused');
  const subcommand = (title: 'flip' | 'besouro-turbo', description: string): Command =>
    withGatewayOptions(
      parent
        .command(title)
        .description(description)
        .argument('<file>', 'JSON or CSV, or - for standard input')
        .option('--dry-run', 'check the file and show its exact RTP, and publish nothing'),
    ).action((path: string, options: Options) => publish(title, path, options));

  subcommand('flip', 'publish a case, or a new version of one');
  subcommand('besouro-turbo', 'publish the prize table that the next series will open from').option(
    '--stake-cents <n>',
    'for this stake alone',
    wholeNumberIn(1, 10_000_000),
  );
}
