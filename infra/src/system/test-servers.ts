import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServers } from '@banca/local/servers';
import type { TestProject } from 'vitest/node';
import { ensureTestTools } from './test-tools.ts';
import './provided.ts';

/** One Kafka and one PostgreSQL for the whole run. Never those of KAFKA_BROKERS and DATABASE_URL, which may be live. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  await ensureTestTools();
  const dir = mkdtempSync(join(tmpdir(), 'banca-servers-'));
  const servers = await startServers(dir, { ...process.env, KAFKA_BROKERS: '', DATABASE_URL: '' }, true);
  project.provide('kafkaBrokers', servers.brokers);
  project.provide('postgresUrl', servers.databaseUrl);
  return async () => {
    // Their data is thrown away, so a graceful stop would only cost time.
    await Promise.all([servers.kafka?.kill(), servers.postgres?.stop()]);
    await servers.stop();
    rmSync(dir, { recursive: true, force: true });
  };
}
