import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { servicesOf, type TitleAddress } from '@banca/contracts/services';
import { type Env, settingOf } from '@banca/runtime/config';

/** A role that reads every schema and writes none, for `banca audit`. */
export const AUDITOR = 'auditor';

export function databaseUsers(titles: readonly TitleAddress[]): string[] {
  return [...servicesOf(titles), AUDITOR];
}

export function passwordSetting(user: string): string {
  return settingOf(user, 'DB_PASSWORD');
}

function secretNames(titles: readonly TitleAddress[]): string[] {
  return [
    'BANCA_OPERATOR_KEY',
    'BANCA_SERVICE_KEY',
    'BANCA_SEED_KEY',
    'BANCA_WALLET_KEY',
    ...databaseUsers(titles).map(passwordSetting),
  ];
}

export function newSecret(): string {
  return randomBytes(24).toString('hex');
}

/** Banca's own, and the administrator's password of the PostgreSQL that docker-compose.yml starts. */
export function newDeploymentSecrets(titles: readonly TitleAddress[]): Record<string, string> {
  return Object.fromEntries([...secretNames(titles), 'POSTGRES_PASSWORD'].map((name) => [name, newSecret()]));
}

/** The environment with every secret set. Those that it lacks are made up once, and kept in the data folder. */
export function withSecrets(env: Env, dataDir: string, titles: readonly TitleAddress[]): Env {
  const file = join(dataDir, 'secrets.json');
  const kept = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>) : {};
  const missing = secretNames(titles).filter((name) => !env[name] && !kept[name]);
  if (missing.length > 0) {
    for (const name of missing) kept[name] = newSecret();
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(`${file}.new`, `${JSON.stringify(kept, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return {
    ...env,
    ...Object.fromEntries(secretNames(titles).map((name) => [name, env[name] || kept[name]])),
  };
}
