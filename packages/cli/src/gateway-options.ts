import type { Command } from 'commander';

export interface GatewayOptions {
  url: string;
  data: string;
  json?: true;
}

/** The options of every command that acts as the operator of a running gateway. */
export function withGatewayOptions(command: Command): Command {
  return command
    .option('--url <url>', "the gateway's address", process.env.BANCA_URL || 'http://127.0.0.1:8080')
    .option(
      '--data <dir>',
      'a folder of `banca start`, for its key if BANCA_OPERATOR_KEY is not set',
      '.banca',
    )
    .option('--json', 'print JSON');
}
