import { parseArgs } from 'node:util';
import { newPglite } from '@banca/local/pglite';
import { countOption, exitWith, seedOption } from '../crowd/arguments.ts';
import { replayCommand, type SimulationReport, simulate } from './simulation.ts';

const USAGE = `Usage: npm run chaos:sim -- [--seed TEXT] [--runs 1] [--rounds 1000] [--json]
Runs every service in one process under seeded faults. Later runs take the seeds TEXT-2, TEXT-3 and so on.`;

function lineOf({ seed, problems, rounds, messages, faults, trace }: SimulationReport): string {
  const faultCount = Object.values(faults).reduce((sum, count) => sum + count, 0);
  return `${problems.length === 0 ? 'ok  ' : 'FAIL'}  seed ${seed}: ${rounds} rounds, ${messages} messages, ${faultCount} faults, trace ${trace}`;
}

await exitWith(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string' },
      runs: { type: 'string', default: '1' },
      rounds: { type: 'string', default: '1000' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const first = seedOption(values.seed);
  const runs = countOption('runs', values.runs);
  const rounds = countOption('rounds', values.rounds);

  const reports: SimulationReport[] = [];
  for (let run = 1; run <= runs; run++) {
    const seed = run === 1 ? first : `${first}-${run}`;
    const pglite = await newPglite();
    const report = await simulate(pglite, seed, rounds).finally(() => pglite.close());
    reports.push(report);
    if (!values.json) console.log([lineOf(report), ...report.problems].join('\n      '));
    if (report.problems.length === 0) continue;
    console.error(`To replay it: ${replayCommand(seed, rounds)}`);
    break;
  }
  if (values.json) console.log(JSON.stringify({ runs: reports }, null, 2));
  return reports.every((report) => report.problems.length === 0);
});
