import { MAX_SERIES_SIZE } from '@banca/sdk/series/schemas';
import { wholeNumberIn } from '@banca/sdk/tools';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { withGatewayOptions } from '../gateway-options.ts';
import type { MathsOptions } from '../series/maths.ts';
import type { ReportOptions } from '../series/report.ts';
import { type TitleOptions, withTitleOption } from '../titles/option.ts';

function count(max: number): (text: string) => number {
  return (text) => {
    try {
      return wholeNumberIn(1, max)(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}

function withMaths(command: Command): Command {
  return withTitleOption(command)
    .argument('<title>', "the title's id")
    .option('--variant <name>', 'the case, reel set or prize table (default: the first)')
    .addOption(new Option('--rtp <share>', "a shipped profile's maths").choices(['0.9', '0.94', '0.97']))
    .option('--file <file>', 'a JSON file of your own in place of the shipped maths, or - for standard input')
    .option('--json', 'print JSON');
}

export function register(program: Command): void {
  const series = program.command('series').description('plan, check and report finite series');
  const size = (): Option =>
    new Option('--size <n>', 'how many tickets a series has')
      .argParser(count(MAX_SERIES_SIZE))
      .default(1_000_000);

  withMaths(series.command('plan'))
    .description(
      "turn a title's exact odds into a table of whole tickets; exits 1 if the size cannot meet the RTP",
    )
    .addOption(size())
    .action(async (game: string, options: MathsOptions & { size: number }) =>
      (await import('../series/plan.ts')).printPlan(game, options),
    );

  withMaths(series.command('maths'))
    .description(
      'make again, from its seed, the maths file that tickets are played under, and print its version',
    )
    .action(async (game: string, options: MathsOptions) =>
      (await import('../series/maths.ts')).printTicketMaths(game, options),
    );

  withMaths(series.command('check'))
    .description(
      "check tickets' screens with a referee written apart from their builder; exits 1 on any fault",
    )
    .addOption(size())
    .option('--tickets <n>', 'how many tickets to play', count(1_000_000_000), 100_000)
    .option('--seed <text>', 'the same seed gives the same tickets', 'banca')
    .action(async (game: string, options: MathsOptions & { size: number; tickets: number; seed: string }) =>
      (await import('../series/check.ts')).printCheck(game, options),
    );

  withGatewayOptions(series.command('report'))
    .description("print the operator's series; exits 1 if a closed one did not pay its table")
    .argument('<title>', "the title's id")
    .option('--currency <code>', "one of the operator's currencies (default: its first)")
    .addOption(new Option('--status <status>', 'only these series').choices(['open', 'closed']))
    .action(async (game: string, options: ReportOptions) =>
      (await import('../series/report.ts')).printReport(game, options),
    );

  withTitleOption(program.command('verify-series'))
    .description(
      "replay a series' whole sale log against its prize table; exits 0 if all holds, 1 if a check fails, 3 if the series is still on sale or being counted",
    )
    .argument('<url>', 'the series on a gateway: http://HOST/v1/games/TITLE/series/ID')
    .option('--json', 'print JSON')
    .action(async (url: string, options: TitleOptions & { json?: true }) =>
      (await import('../series/verify.ts')).verifySeriesAt(url, options),
    );
}
