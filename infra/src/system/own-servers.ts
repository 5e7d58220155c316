import type { Env } from '@banca/runtime/config';

/** For a run that loads or kills its servers: it starts its own, since those of the environment may be a live deployment's. */
export function envForOwnServers(): Env {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(BANCA_(?!POSTGRES_BIN)|KAFKA_|DATABASE_URL)/.test(name),
  );
  return { ...Object.fromEntries(inherited), BANCA_SERVERS: 'local' };
}
