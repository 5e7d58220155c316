import { type Command, InvalidArgumentError, Option } from 'commander';
import { portNumber, wholeNumberIn } from '../options.ts';
import { withTitleOption } from '../titles/option.ts';
import type { CheckOptions } from '../wallet/check.ts';
import type { DemoOptions } from '../wallet/demo.ts';

function dialectOption(): Option {
  return new Option('--dialect <name>', "the wallet's protocol").choices(['softswiss', 'caleta', 'hub88']);
}

function share(text: string): number {
  if (/^(0|1|0?\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a share from 0 to 1, such as 0.1.');
}

export function register(program: Command): void {
  const wallet = program.command('wallet').description("try and test an operator's own wallet");

  withTitleOption(wallet.command('demo'))
    .description('run a small casino with a lobby and a wallet of its own, and a sandbox of Banca for it')
    .addOption(dialectOption().default('softswiss'))
    .option('--port <port>', "the lobby's port, on 127.0.0.1", portNumber, 8070)
    .addOption(
      new Option('--faults [share]', 'lose, delay or garble this share of the wallet calls')
        .preset('0.1')
        .argParser(share),
    )
    .option('--url <url>', 'use this running Banca on the same machine, and start no sandbox')
    .option(
      '--data <dir>',
      'with --url: a folder of `banca start`, for its key if BANCA_OPERATOR_KEY is not set',
      '.banca',
    )
    .option('--operator <id>', 'the operator to add for the casino', 'demo-casino')
    .action(async (options: DemoOptions) => (await import('../wallet/demo.ts')).runDemo(options));

  wallet
    .command('check')
    .description(
      'play real transactions at a wallet; exits 0 if it keeps every rule, 1 if it breaks one, 3 if one was not checked',
    )
    .addOption(dialectOption().makeOptionMandatory())
    .requiredOption('--url <url>', "the wallet's address")
    .requiredOption('--player <id>', 'a test player whom nobody else is using, with three stakes to spend')
    .addOption(new Option('--secret <secret>', 'softswiss: the shared secret').env('BANCA_CHECK_SECRET'))
    .option(
      '--private-key <file>',
      'caleta, hub88: an RSA private key as PEM, whose public key the wallet trusts',
    )
    .option('--token <token>', "the token of the player's live session; optional for softswiss")
    .option('--expired-token <token>', 'that of a session of theirs that has ended')
    .option('--currency <code>', "the player's currency", 'BRL')
    .requiredOption('--game <id>', 'a game that the wallet knows')
    .option('--stake-cents <cents>', 'the amount of each bet', wholeNumberIn(1, 1_000_000_000), 100)
    .option('--timeout-ms <ms>', 'how long to wait for each reply', wholeNumberIn(1, 60_000), 3000)
    .option('--json', 'print JSON')
    .action(async (options: CheckOptions) => (await import('../wallet/check.ts')).runCheck(options));
}
