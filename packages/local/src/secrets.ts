import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { servicesOf, type TitleAddress } from '@banca/contracts/services';
import { type Env, required, settingOf } from '@banca/runtime/config';
import { titleKeyOf } from '@banca/runtime/http/service-keys';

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
  const secrets = Object.fromEntries(
    [...secretNames(titles), 'POSTGRES_PASSWORD'].map((name) => [name, newSecret()]),
  );
  return { ...secrets, BANCA_TITLE_KEY: titleKeyOf(required(secrets, 'BANCA_SERVICE_KEY')) };
}

export function keptSecrets(dataDir: string): Record<string, string> {
  const file = join(dataDir, 'secrets.json');
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>) : {};
}

function keep(dataDir: string, secrets: Record<string, string>): void {
  const file = join(dataDir, 'secrets.json');
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(`${file}.new`, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

/** The value that it replaces is kept too, for the backups made with it. */
export function replaceKeptSecret(dataDir: string, name: string, value: string): void {
  const kept = keptSecrets(dataDir);
  const old = kept[name];
  if (old && old !== value)
    keep(dataDir, { ...kept, [name]: value, [`${name} until ${new Date().toISOString()}`]: old });
}

/** The environment with every secret set. Those that it lacks are made up once, and kept in the data folder. */
export function withSecrets(env: Env, dataDir: string, titles: readonly TitleAddress[]): Env {
  const kept = keptSecrets(dataDir);
  const missing = secretNames(titles).filter((name) => !env[name] && !kept[name]);
  if (missing.length > 0) {
    for (const name of missing) kept[name] = newSecret();
    keep(dataDir, kept);
  }
  return {
    ...env,
    ...Object.fromEntries(secretNames(titles).map((name) => [name, env[name] || kept[name]])),
  };
}
