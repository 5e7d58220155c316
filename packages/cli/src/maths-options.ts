import { type Command, Option } from 'commander';
import { withGatewayOptions } from './gateway-options.ts';
import { rtpShare } from './options.ts';

/** The ways to name maths, for `banca math` and `banca simulate`. */
export function withMathsOptions(command: Command): Command {
  return withGatewayOptions(
    command
      .option('--variant <name>', 'the case, reel set or prize table (default: the first)')
      .addOption(
        new Option('--rtp <rtp>', 'a shipped profile, as 0.97 or 97%')
          .argParser(rtpShare)
          .conflicts(['file', 'live']),
      )
      .option(
        '--file <file>',
        'your own JSON, CSV or .xlsx in place of the shipped maths, or - for standard input',
      )
      .addOption(
        new Option(
          '--live <version>',
          'a version on the gateway at --url, or the id of what is on sale there',
        ).conflicts('file'),
      ),
  );
}
