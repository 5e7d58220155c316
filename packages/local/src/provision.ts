import { servicesOf, type TitleAddress } from '@banca/contracts/services';
import { DEAD_LETTER_TOPIC, TOPIC_NAMES } from '@banca/contracts/topics';
import { ensureTopics } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { ConfigError, databaseUrl, type Env, secret, wholeNumber } from '@banca/runtime/config';
import { roleOf, schemaOf } from '@banca/runtime/db/roles';
import { causeOf } from '@banca/runtime/log';
import pg from 'pg';
import { AUDITOR, databaseUsers, passwordSetting } from './secrets.ts';
import { note } from './tools.ts';

function adminUrl(env: Env): { url: URL; database: string } {
  const url = new URL(databaseUrl(env));
  const database = decodeURIComponent(url.pathname.slice(1));
  // Longer names would make role names that PostgreSQL cuts short.
  if (!url.host || !database || Buffer.byteLength(database) > 40)
    throw new ConfigError('DATABASE_URL must have a host, and a database name of at most 40 bytes');
  return { url, database };
}

/** The address under which a service, or the auditor, connects, from the administrator's DATABASE_URL. */
export function databaseUrlFor(env: Env, user: string): string {
  const { url, database } = adminUrl(env);
  url.username = encodeURIComponent(roleOf(database, user));
  url.password = encodeURIComponent(secret(env, passwordSetting(user)));
  // The driver prefers these to the URL's own, which would connect a service as the administrator.
  for (const name of ['user', 'password']) if (url.searchParams.has(name)) url.searchParams.delete(name);
  return url.href;
}

/** A role and a schema for each service, and the auditor's role. Safe to run again. */
export async function provisionDatabase(env: Env, titles: readonly TitleAddress[]): Promise<void> {
  const { url, database } = adminUrl(env);
  const passwords = databaseUsers(titles).map((user) => [user, secret(env, passwordSetting(user))] as const);
  const client = new pg.Client({ connectionString: url.href, connectionTimeoutMillis: 10_000 });
  client.on('error', () => {});
  await client.connect().catch((error: unknown) => {
    throw new Error(`cannot connect to PostgreSQL at ${url.host}: ${causeOf(error) || 'no answer'}`);
  });
  try {
    const quoted = (user: string): string => client.escapeIdentifier(roleOf(database, user));
    await client.query("begin; select pg_advisory_xact_lock(hashtext('banca provision'))");
    for (const [user, password] of passwords) {
      const { rowCount } = await client.query('select from pg_roles where rolname = $1', [
        roleOf(database, user),
      ]);
      await client.query(
        `${rowCount ? 'alter' : 'create'} role ${quoted(user)} login password ${client.escapeLiteral(password)}`,
      );
    }
    for (const service of servicesOf(titles)) {
      const schema = client.escapeIdentifier(schemaOf(service));
      // An administrator who is no superuser, as on managed servers, must be a member of a role to give it a schema.
      await client.query(`
        grant ${quoted(service)} to current_user;
        create schema if not exists ${schema} authorization ${quoted(service)};
        grant usage on schema ${schema} to ${quoted(AUDITOR)};
        grant select on all tables in schema ${schema} to ${quoted(AUDITOR)};
        alter default privileges for role ${quoted(service)} in schema ${schema} grant select on tables to ${quoted(AUDITOR)}`);
    }
    await client.query('commit');
  } finally {
    await client.end();
  }
}

/** People and outside programs read these, and may come late. The other topics only carry rounds in flight. */
const MIN_RETENTION_HOURS: Partial<Record<string, number>> = {
  'round.settled': 7 * 24,
  [DEAD_LETTER_TOPIC]: 30 * 24,
};

/** Returns how the topics differ from what is asked for. */
export async function provisionTopics(env: Env): Promise<string[]> {
  const hours = wholeNumber(env, 'KAFKA_RETENTION_HOURS', 72, 1, 87_600);
  return ensureTopics(kafkaConfigFromEnv(env, 'banca-provision'), TOPIC_NAMES, {
    partitions: wholeNumber(env, 'KAFKA_PARTITIONS', 2, 1, 1000),
    replicationFactor: env.KAFKA_REPLICATION_FACTOR
      ? wholeNumber(env, 'KAFKA_REPLICATION_FACTOR', 1, 1, 9)
      : undefined,
    retentionHours: (topic) => Math.max(hours, MIN_RETENTION_HOURS[topic] ?? 0),
  });
}

export async function provision(env: Env, titles: readonly TitleAddress[]): Promise<void> {
  const [, mismatches] = await Promise.all([provisionDatabase(env, titles), provisionTopics(env)]);
  for (const mismatch of mismatches) note(mismatch);
}
