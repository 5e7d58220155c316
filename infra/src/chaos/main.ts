import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeReport } from '@banca/audit/report';
import { DIALECTS, type DialectName } from '@banca/dialects/dialects';
import { assetPath } from '@banca/runtime/assets';
import { countOption, exitWith, seedOption } from '../crowd/arguments.ts';
import { Dice } from '../crowd/dice.ts';
import { isServiceDeath, planFaults } from './faults.ts';
import { type ChaosReport, runChaos } from './run.ts';

const RESUME_LIMIT_SECONDS = 15;

const USAGE = `Usage: npm run chaos -- [--seed TEXT] [--rounds 50000] [--faults 42] [--players 400] [--json]
Kills and freezes real services, Kafka and PostgreSQL under load, then checks every centavo.
With --wallet [--dialect caleta] the money is at a casino that faults a tenth of its calls, the faults are all of the
wallet service, and the defaults are 20000 rounds and 12 faults.`;

function describe({
  seed,
  rounds,
  faults,
  events,
  rewoundRecords,
  seconds,
  audit,
  wallet,
  problems,
}: ChaosReport): string {
  const deaths = faults.filter(isServiceDeath).map((fault) => fault.resumeSeconds);
  return [
    describeReport(audit),
    `Seed ${seed}: ${rounds} rounds and ${faults.length} faults in ${seconds} s; ${rewoundRecords} records read again from offset zero.`,
    `Seen by clients: ${Object.entries(events)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ')}.`,
    ...(wallet
      ? [
          `The casino had ${wallet.calls} calls and faulted ${wallet.faults}; ${wallet.delayedWins} wins were shown as on their way.`,
        ]
      : []),
    ...(deaths.length > 0
      ? [`After a service's death, play resumed in ${Math.max(...deaths)} s at worst.`]
      : []),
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
      players: { type: 'string', default: '400' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const seed = seedOption(values.seed);
  if (!Object.hasOwn(DIALECTS, values.dialect))
    throw new Error(`--dialect must be one of ${Object.keys(DIALECTS).join(', ')}`);
  const wallet = values.wallet ? (values.dialect as DialectName) : undefined;
  const rounds = countOption('rounds', values.rounds ?? (wallet ? '20000' : '50000'));
  const players = countOption('players', values.players);
  const faults = planFaults(
    new Dice(`${seed} faults`),
    countOption('faults', values.faults ?? (wallet ? '12' : '42'), 0),
    wallet && 'wallet',
  );
  const dataDir = mkdtempSync(join(tmpdir(), 'banca-chaos-'));
  const note = (line: string): void => console.error(line);
  note(`Seed ${seed}. Data and logs are in ${dataDir}, which is kept if the run fails.`);

  const report = await runChaos({
    seed,
    rounds,
    players,
    faults,
    dataDir,
    wallet,
    note,
    entry: assetPath('dist/banca.js'),
  });
  for (const fault of report.faults)
    if (isServiceDeath(fault) && fault.resumeSeconds > RESUME_LIMIT_SECONDS)
      report.problems.push(
        `play took ${fault.resumeSeconds} s to resume after ${fault.kind} ${fault.target}`,
      );
  console.log(values.json ? JSON.stringify(report, null, 2) : describe(report));
  if (report.problems.length === 0) rmSync(dataDir, { recursive: true });
  return report.problems.length === 0;
});
