import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeReport } from '@banca/audit/report';
import { assetPath } from '@banca/runtime/assets';
import { countOption, exitWith, seedOption } from '../crowd/arguments.ts';
import { buildRelease } from './release.ts';
import { runUpgrade, type UpgradeReport } from './run.ts';

const USAGE = `Usage: npm run upgrade -- --from COMMIT_OR_FOLDER [--rounds 3000] [--players 60] [--history N] [--seed TEXT] [--json]
Plays that many rounds on an earlier release, moves each replica to this build under load, then checks every centavo.
A folder is a checkout of the release, which is installed and built in place.
--history first copies the rounds played until N are stored, to time the migrations. Copies cannot be audited, so
the audit and the comparison with the ledger are left out.`;

function describe({ seed, rounds, stored, moves, migrations, audit, problems }: UpgradeReport): string {
  const totalMs = migrations.reduce((sum, { millis }) => sum + millis, 0);
  const longest = migrations.toSorted((a, b) => b.millis - a.millis).slice(0, 5);
  return [
    ...(audit ? [describeReport(audit)] : []),
    `Seed ${seed}: ${rounds.before} rounds before the upgrade, ${rounds.during} during it and ${rounds.after} after it.`,
    `No request waited over ${Math.max(0, ...moves.map((move) => move.longestWaitSeconds))} s while a replica moved.`,
    `${migrations.length} migrations took ${totalMs} ms, on ${stored.rounds} rounds and ${stored.accounts} accounts in ${stored.megabytes} MB. The longest:`,
    ...longest.map(
      ({ service, folder, number, millis }) =>
        `${String(millis).padStart(8)} ms  ${service}: ${folder} ${number}`,
    ),
    ...problems.map((problem) => `FAIL  ${problem}`),
    problems.length === 0 ? 'Passed.' : 'FAILED.',
  ].join('\n');
}

await exitWith(async () => {
  const { values } = parseArgs({
    options: {
      from: { type: 'string' },
      rounds: { type: 'string', default: '3000' },
      players: { type: 'string', default: '60' },
      history: { type: 'string', default: '0' },
      seed: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  if (!values.from) throw new Error('--from must name the commit of a release, or a checkout of it');
  const options = {
    seed: seedOption(values.seed),
    rounds: countOption('rounds', values.rounds),
    players: countOption('players', values.players),
    history: countOption('history', values.history, 0),
  };
  const dataDir = mkdtempSync(join(tmpdir(), 'banca-upgrade-'));
  const note = (line: string): void => console.error(line);
  note(`Seed ${options.seed}. Data and logs are in ${dataDir}, which is kept if the run fails.`);
  const entries = { old: await buildRelease(values.from, dataDir), new: assetPath('dist/banca.js') };
  const report = await runUpgrade({ ...options, dataDir, entries, note });
  console.log(values.json ? JSON.stringify(report, null, 2) : describe(report));
  if (report.problems.length === 0) rmSync(dataDir, { recursive: true });
  return report.problems.length === 0;
});
