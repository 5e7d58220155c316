import { resolve } from 'node:path';
import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('reseal')
    .description(
      'move every seed from BANCA_PREVIOUS_SEED_KEYS to BANCA_SEED_KEY, and wallet secrets likewise, during play',
    )
    .option('--data <dir>', 'a folder of `banca start`, running or not (default: DATABASE_URL, else .banca)')
    .option('--json', 'print JSON')
    .action(async ({ data, json }: { data?: string; json?: true }) => {
      const { resealFolder, resealLive } = await import('@banca/local/reseal');
      const { env } = process;
      const report = await (data === undefined && env.DATABASE_URL
        ? resealLive(env)
        : resealFolder(resolve(data ?? '.banca'), env, []));
      const wallets =
        report.walletSecrets === undefined
          ? ''
          : `Wallet secrets resealed: ${report.walletSecrets}. Every one in use is now under BANCA_WALLET_KEY.\n`;
      const text = `Players resealed: ${report.players}. Every seed is now under BANCA_SEED_KEY.\n${wallets}Keep the previous keys for as long as you keep backups made with them.`;
      console.log(json ? JSON.stringify(report, null, 2) : text);
    });
}
