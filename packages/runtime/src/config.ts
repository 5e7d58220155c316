import { type ServiceName, servicePort, type TitleAddress } from '@banca/contracts/services';

export type Env = Readonly<Record<string, string | undefined>>;

/** A setting is missing or wrong. The message names it, and never shows a secret. */
export class ConfigError extends Error {}

const MIN_SECRET_LENGTH = 16;

export function required(env: Env, name: string): string {
  const value = env[name];
  if (!value) throw new ConfigError(`${name} is not set`);
  return value;
}

export function checkSecret(name: string, value: string): string {
  if (value.length < MIN_SECRET_LENGTH || !/^[!-~]+$/.test(value)) {
    throw new ConfigError(
      `${name} must be at least ${MIN_SECRET_LENGTH} visible ASCII characters, with no spaces`,
    );
  }
  return value;
}

export function secret(env: Env, name: string): string {
  return checkSecret(name, required(env, name));
}

/** An optional setting that lists secrets, with commas between them. */
export function secretList(env: Env, name: string): string[] {
  const listed = (env[name] ?? '').split(',').map((each) => each.trim());
  return listed.filter(Boolean).map((each) => checkSecret(`each key of ${name}`, each));
}

export function wholeNumber(env: Env, name: string, fallback: number, min = 1, max = 2 ** 31 - 1): number {
  const text = env[name];
  if (!text) return fallback;
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (!(value >= min && value <= max))
    throw new ConfigError(`${name} must be a whole number from ${min} to ${max}, not "${text}"`);
  return value;
}

export function httpUrl(name: string, text: string): URL {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new ConfigError(`${name} must be an http or https URL`);
  return new URL(text);
}

/** The driver would read any other text as a database on a host of its own choosing. */
export function databaseUrl(env: Env): string {
  const text = required(env, 'DATABASE_URL');
  if (!/^postgres(ql)?:\/\//.test(text) || !URL.canParse(text))
    throw new ConfigError('DATABASE_URL must be postgres://USER:PASSWORD@HOST:PORT/DATABASE');
  return text;
}

/** `my-title` and `URL` give BANCA_MY_TITLE_URL. */
export function settingOf(service: string, suffix: string): string {
  return `BANCA_${service.toUpperCase().replaceAll('-', '_')}_${suffix}`;
}

/** The addresses of a service's replicas. */
export function serviceUrls(env: Env, service: ServiceName, titles: readonly TitleAddress[]): URL[] {
  const name = settingOf(service, 'URL');
  return (env[name] || `http://127.0.0.1:${servicePort(service, titles)}`)
    .split(',')
    .map((text) => httpUrl(name, text.trim()));
}
