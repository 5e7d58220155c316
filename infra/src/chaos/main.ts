import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeReport } from '@banca/audit/report';
import { DIALECTS, type DialectName } from '@banca/dialects/dialects';
import { assetPath } from '@banca/runtime/assets';
import { countOption, exitWith, seedOption } from '../crowd/arguments.ts';
import { Dice } from '../crowd/dice.ts';
import { isInNamespaces, rerunInNamespaces } from './network.ts';
import {
  CLUSTER_FAULTS,
  type Fault,
  isService,
  nameOf,
  planClusterFaults,
  planFaults,
  SHORT_RUN,
} from './plan.ts';
import { type ChaosReport, runChaos } from './run.ts';

const SERVICE_DEATH_LIMIT_SECONDS = 15;
const CLUSTER_LIMIT_SECONDS = 30;

const DEFAULTS = {
  plain: { rounds: 50_000, faults: 42, players: 400 },
  wallet: { rounds: 20_000, faults: 12, players: 400 },
  cluster: { rounds: 250_000, faults: 100, players: 200 },
  short: { rounds: 5000, faults: SHORT_RUN.length, players: 50 },
};

const USAGE = `Usage: npm run chaos -- [--seed TEXT] [--rounds 50000] [--faults 42] [--players 400] [--json]
Kills and freezes real services, Kafka and PostgreSQL under load, then checks every centavo.

With --wallet [--dialect caleta] the money is at a casino that faults a tenth of its calls, the faults are all of the
wallet service, and the defaults are 20000 rounds and 12 faults.

With --cluster there are three brokers and a synchronous standby, and the defaults are 250000 rounds, 100 faults and 200 players.
It needs Linux and root. --short has 50 players play 5000 rounds through ${SHORT_RUN.length} faults, and --only NAME,NAME through those named:
${CLUSTER_FAULTS.map((name) => `  ${name}`).join('\n')}`;

function resumeLimitOf({ kind, target }: Fault, isCluster: boolean): number {
  if (isCluster) return CLUSTER_LIMIT_SECONDS;
  return kind !== 'freeze' && isService(target) ? SERVICE_DEATH_LIMIT_SECONDS : Number.POSITIVE_INFINITY;
}

function describe(report: ChaosReport): string {
  const { seed, rounds, faults, events, rewoundRecords, seconds, audit, wallet, problems } = report;
  return [
    describeReport(audit),
    `Seed ${seed}: ${rounds} rounds and ${faults.length} faults in ${seconds} s.`,
    ...(rewoundRecords > 0 ? [`${rewoundRecords} records were read again from offset zero.`] : []),
    `Seen by clients: ${Object.entries(events)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ')}.`,
    ...(wallet
      ? [
          `The casino had ${wallet.calls} calls and faulted ${wallet.faults}; ${wallet.delayedWins} wins were shown as on their way.`,
        ]
      : []),
    `After a fault, play resumed in ${report.slowestResumeSeconds} s at worst.`,
    ...problems.map((problem) => `FAIL  ${problem}`),
    problems.length === 0
      ? `Passed: the ledger is what clients were told, ${wallet ? "as are the casino's books, " : ''}and no round is stuck.`
      : 'FAILED.',
  ].join('\n');
}

await exitWith(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string' },
      rounds: { type: 'string' },
      faults: { type: 'string' },
      wallet: { type: 'boolean' },
      dialect: { type: 'string', default: 'caleta' },
      cluster: { type: 'boolean', default: false },
      short: { type: 'boolean' },
      only: { type: 'string' },
      players: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const seed = seedOption(values.seed);
  const isCluster = values.cluster;
  if (!Object.hasOwn(DIALECTS, values.dialect))
    throw new Error(`--dialect must be one of ${Object.keys(DIALECTS).join(', ')}`);
  if (!isCluster && (values.short || values.only !== undefined))
    throw new Error('--short and --only need --cluster');
  const wallet = values.wallet || isCluster ? (values.dialect as DialectName) : undefined;
  const only = values.only?.split(',') ?? (values.short ? SHORT_RUN : undefined);
  const defaults = DEFAULTS[only ? 'short' : isCluster ? 'cluster' : wallet ? 'wallet' : 'plain'];
  const rounds = countOption('rounds', values.rounds ?? String(defaults.rounds));
  const players = countOption('players', values.players ?? String(defaults.players));
  const count = countOption('faults', values.faults ?? String(only?.length ?? defaults.faults), 0);
  const dice = new Dice(`${seed} faults`);
  const faults = isCluster
    ? planClusterFaults(dice, count, only)
    : planFaults(dice, count, wallet && 'wallet');
  if (isCluster && !isInNamespaces()) process.exit(await rerunInNamespaces());

  const dataDir = mkdtempSync(join(tmpdir(), 'banca-chaos-'));
  const note = (line: string): void => console.error(line);
  note(`Seed ${seed}. The logs are in ${dataDir}, which is kept if the run fails.`);
  const entry = assetPath('dist/banca.js');
  const report = await runChaos({ seed, rounds, players, faults, dataDir, isCluster, wallet, note, entry });
  for (const fault of report.faults)
    if (fault.resumeSeconds > resumeLimitOf(fault, isCluster))
      report.problems.push(`play took ${fault.resumeSeconds} s to resume after ${nameOf(fault)}`);
  console.log(values.json ? JSON.stringify(report, null, 2) : describe(report));
  if (report.problems.length === 0) rmSync(dataDir, { recursive: true });
  return report.problems.length === 0;
});
