import { ensureKafkaJars } from '@banca/local/kafka-jars';
import { ensureTool } from '@banca/local/tools';

const TOOLS = ['chromium', 'curl', 'jq', 'kcat', 'openssl', 'pgbouncer', 'promtool'] as const;

/** Installs what the tests call, so that no test's time limit has to cover it. */
export async function ensureTestTools(): Promise<void> {
  for (const tool of TOOLS) await ensureTool(tool);
}

if (process.argv[1] === import.meta.filename) {
  const needsKafka = process.env.BANCA_SERVERS !== 'docker';
  await Promise.all([ensureTestTools(), needsKafka && ensureKafkaJars(await ensureTool('java'))]);
}
