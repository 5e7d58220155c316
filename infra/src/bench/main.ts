import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startCluster } from '@banca/local/cluster';
import { wholeNumberIn } from '@banca/cli/options';
import { assetPath } from '@banca/runtime/assets';
import { Command } from 'commander';
import { envForOwnServers } from '../system/own-servers.ts';
import { describeFigures } from './report.ts';
import { runBench } from './run.ts';

const options = new Command('npm run bench --')
  .description(
    'measure Banca against a monolith, on a Kafka and a PostgreSQL of its own; exits 1 if the audit fails',
  )
  .option('--players <n>', 'players who bet at once', wholeNumberIn(1, 5000), 1000)
  .option('--seconds <n>', 'length of each measured window', wholeNumberIn(1, 600), 15)
  .option('--long', 'also play for ten minutes and to a million rounds, for memory and history')
  .option('--profile <dir>', "write each service's CPU profile there")
  .option('--json', 'print JSON')
  .parse()
  .opts<{ players: number; seconds: number; long?: true; profile?: string; json?: true }>();

if (process.platform !== 'linux') {
  console.error('The benchmark reads CPU time and memory from /proc, so it needs Linux.');
  process.exit(2);
}

const entry = assetPath('dist/banca.js');
const dataDir = mkdtempSync(join(tmpdir(), 'banca-bench-'));
const cluster = await startCluster({
  dataDir,
  entry,
  host: '127.0.0.1',
  port: 0,
  env: envForOwnServers(),
  nodeFlags: options.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(options.profile)}`] : [],
});
async function cleanUp(): Promise<void> {
  await cluster.stop();
  rmSync(dataDir, { recursive: true, force: true });
}
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void cleanUp().finally(() => process.exit(2)));

try {
  const figures = await runBench(cluster, { ...options, entry, say: (step) => console.error(`${step}…`) });
  console.log(options.json ? JSON.stringify(figures, null, 2) : describeFigures(figures));
  process.exitCode = figures.audit.outcome === 'passed' ? 0 : 1;
} finally {
  await cleanUp();
}
