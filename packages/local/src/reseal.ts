import { join } from 'node:path';
import type { TitleAddress } from '@banca/contracts/services';
import { type Env, required } from '@banca/runtime/config';
import { reseal as resealSeeds } from '@banca/seed/reseal';
import { reseal as resealWallets } from '@banca/wallet/outside/reseal';
import { openClusterDatabase } from './cluster-record.ts';
import { type Deployment, kindOfFolder, liveDeployment, openFolder } from './deployment.ts';
import { readIfThere } from './lock.ts';
import { askSandbox } from './sandbox-copy.ts';
import { replaceKeptSecret, withSecrets } from './secrets.ts';

export interface ResealReport {
  /** Those whose seeds were under a previous key. */
  players: number;
  /** Wallets' keys and operators' tokens that were. Only with BANCA_PREVIOUS_WALLET_KEYS. */
  walletSecrets?: number;
}

/** Moves all that is sealed to the current keys. */
export async function reseal(
  deployment: Pick<Deployment, 'env' | 'database'>,
  mayBeRunning: boolean,
): Promise<ResealReport> {
  const now = new Date().toISOString();
  const { env } = deployment;
  const players = await resealSeeds(await deployment.database('seed'), env, now, mayBeRunning);
  if (!env.BANCA_PREVIOUS_WALLET_KEYS) return { players };
  return {
    players,
    walletSecrets: await resealWallets(await deployment.database('wallet'), env, mayBeRunning),
  };
}

export async function resealLive(env: Env, mayBeRunning = true): Promise<ResealReport> {
  const deployment = liveDeployment(env);
  return reseal(deployment, mayBeRunning).finally(() => deployment.close());
}

async function resealIn(dataDir: string, env: Env, titles: readonly TitleAddress[]): Promise<ResealReport> {
  const isRunning = readIfThere(join(dataDir, 'banca.lock')) !== undefined;
  if (kindOfFolder(dataDir) === 'kafka') {
    const database = await openClusterDatabase(dataDir, env);
    if (!database) throw new Error(`${dataDir} holds no data of Banca`);
    return resealLive({ ...env, DATABASE_URL: database.url }, isRunning).finally(() => database.close());
  }
  const { BANCA_SEED_KEY, BANCA_PREVIOUS_SEED_KEYS, BANCA_WALLET_KEY, BANCA_PREVIOUS_WALLET_KEYS } = env;
  const reply = await askSandbox(
    dataDir,
    'reseal',
    JSON.stringify({
      BANCA_SEED_KEY,
      BANCA_PREVIOUS_SEED_KEYS,
      BANCA_WALLET_KEY,
      BANCA_PREVIOUS_WALLET_KEYS,
    }),
  );
  if (reply !== undefined) return JSON.parse(reply) as ResealReport;
  const deployment = await openFolder(dataDir, env, titles);
  return reseal(deployment, false).finally(() => deployment.close());
}

/** A folder of `banca start`, running or not. If it keeps a seed key, it keeps the new one afterwards. */
export async function resealFolder(
  dataDir: string,
  given: Env,
  titles: readonly TitleAddress[],
): Promise<ResealReport> {
  kindOfFolder(dataDir);
  const env = withSecrets(given, dataDir, titles);
  const report = await resealIn(dataDir, env, titles);
  replaceKeptSecret(dataDir, 'BANCA_SEED_KEY', required(env, 'BANCA_SEED_KEY'));
  if (report.walletSecrets !== undefined)
    replaceKeptSecret(dataDir, 'BANCA_WALLET_KEY', required(env, 'BANCA_WALLET_KEY'));
  return report;
}
