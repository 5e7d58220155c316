import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Cluster, startCluster } from '@banca/local/cluster';
import { wholeNumberIn } from '@banca/cli/options';
import { assetPath } from '@banca/runtime/assets';
import { Command, Option } from 'commander';
import { envForOwnServers } from '../system/own-servers.ts';
import { SCENARIOS } from './scenarios.ts';
import { TITLES } from '../system/titles.ts';

const options = new Command('npm run bench --')
  .description(
    'measure Banca against a monolith, on a Kafka and a PostgreSQL of its own; exits 1 if the audit fails',
  )
  .addOption(new Option('--only <scenario...>', 'measure these alone').choices(Object.keys(SCENARIOS)))
  .option('--players <n>', 'players who bet at once', wholeNumberIn(1, 5000), 1000)
  .option('--seconds <n>', 'length of each measured window', wholeNumberIn(1, 600), 15)
  .option('--long', 'add the history scenario: memory, paging, the audit and sizes, over a long run')
  .option(
    '--history-rounds <n>',
    'rounds that the history scenario plays',
    wholeNumberIn(1000, 100_000_000),
    1_000_000,
  )
  .option('--plot <file>', 'with core, also measure latency at rising loads, and draw it there as SVG')
  .option('--profile <dir>', "write each service's CPU profile there")
  .option('--json', 'print JSON')
  .parse()
  .opts<{
    only?: string[];
    players: number;
    seconds: number;
    long?: true;
    historyRounds: number;
    plot?: string;
    profile?: string;
    json?: true;
  }>();

if (process.platform !== 'linux') {
  console.error('The benchmark reads CPU time and memory from /proc, so it needs Linux.');
  process.exit(2);
}

const entry = assetPath('dist/banca.js');
let dataDir: string | undefined;
let cluster: Cluster | undefined;
async function cleanUp(): Promise<void> {
  await cluster?.stop();
  if (dataDir) rmSync(dataDir, { recursive: true, force: true });
}
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.once(signal, () => void cleanUp().finally(() => process.exit(2)));

const figures = {};
try {
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const isWanted = scenario.isLong ? options.long : !options.only;
    if (!isWanted && !options.only?.includes(name)) continue;
    dataDir = mkdtempSync(join(tmpdir(), 'banca-bench-'));
    cluster = await startCluster({
      titles: (await scenario.titles?.(dataDir)) ?? TITLES,
      dataDir,
      entry,
      host: '127.0.0.1',
      port: 0,
      env: { ...envForOwnServers(), ...scenario.cluster?.env },
      replicas: scenario.cluster?.replicas,
      nodeFlags: options.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(options.profile)}`] : [],
    });
    const measured = await scenario.measure(cluster, {
      ...options,
      entry,
      say: (step) => console.error(`${step}…`),
    });
    Object.assign(figures, measured.figures);
    // With --json, stdout is for the figures alone.
    console[options.json ? 'error' : 'log'](measured.text);
    if (!measured.isSound) process.exitCode = 1;
    await cleanUp();
  }
  if (options.json) console.log(JSON.stringify(figures, null, 2));
} finally {
  await cleanUp();
}
