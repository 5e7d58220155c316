import { type Command, InvalidArgumentError } from 'commander';
import type { StripsOptions } from '@banca/lab/simulate/strips';

function share(text: string): number {
  const [, digits, sign] = /^(\d*[.,]?\d+)(%?)$/.exec(text) ?? [];
  const value = Number(`${digits?.replace(',', '.')}${sign ? 'e-2' : ''}`);
  if (!(value > 0 && value < 1))
    throw new InvalidArgumentError('It must be a fraction or a percentage under 100%, such as 0.96 or 96%.');
  return value;
}

export function register(program: Command): void {
  program
    .command('strips')
    .description('search for Cyber Sampa strips that give a paytable its RTP; exits 1 if none are found')
    .requiredOption('--out <file>', 'where to write the reel set')
    .option('--rtp <rtp>', "the RTP to aim at, as 0.96 or 96% (default: the design's)", share)
    .option('--name <name>', "the reel set's name (default: the design's)")
    .option(
      '--design <file>',
      'a reel set, with or without strips, for its paytable, stakes and cap (default: the shipped one)',
    )
    .option(
      '--seed <text>',
      'the same seed finds the same strips (default: the one that found the shipped strips)',
    )
    .option('--json', 'print JSON')
    .action(async (options: StripsOptions) => {
      const [{ reportStrips }, { judgingMaths }] = await Promise.all([
        import('@banca/lab/simulate/strips'),
        import('@banca/lab/simulate/output'),
      ]);
      await judgingMaths(options.json, () => reportStrips(options));
    });
}
