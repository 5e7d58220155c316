#!/usr/bin/env node
import { VERSION } from '@banca/runtime/assets';
import { Command, CommanderError } from 'commander';
import { register as acls } from './commands/acls.ts';
import { register as audit } from './commands/audit.ts';
import { register as catalogue } from './commands/catalogue.ts';
import { register as solve } from './commands/solve.ts';
import { register as deadLetters } from './commands/dead-letters.ts';
import { register as exportEvents } from './commands/export.ts';
import { register as math } from './commands/math.ts';
import { register as manifest } from './commands/manifest.ts';
import { register as operators } from './commands/operators.ts';
import { register as provision } from './commands/provision.ts';
import { register as recover } from './commands/recover.ts';
import { register as reseal } from './commands/reseal.ts';
import { register as reconcile } from './commands/reconcile.ts';
import { register as report } from './commands/report.ts';
import { register as rng } from './commands/rng.ts';
import { register as roll } from './commands/roll.ts';
import { register as secrets } from './commands/secrets.ts';
import { register as series } from './commands/series.ts';
import { register as serve } from './commands/serve.ts';
import { register as simulate } from './commands/simulate.ts';
import { register as start } from './commands/start.ts';
import { register as stuckRounds } from './commands/stuck-rounds.ts';
import { register as title } from './commands/title.ts';
import { register as verify } from './commands/verify.ts';
import { register as wallet } from './commands/wallet.ts';

/** 1 is for a check that fails, so a command that could not run at all exits with this. */
const CANNOT_RUN = 2;

const program = new Command('banca')
  .description('An open remote game server')
  .version(VERSION)
  .exitOverride();
start(program);
serve(program);
provision(program);
acls(program);
secrets(program);
roll(program);
verify(program);
rng(program);
manifest(program);
audit(program);
recover(program);
reseal(program);
operators(program);
report(program);
exportEvents(program);
wallet(program);
reconcile(program);
stuckRounds(program);
deadLetters(program);
math(program);
simulate(program);
series(program);
solve(program);
catalogue(program);
title(program);

try {
  // Only a line that names none of the commands above waits for every title to load.
  if (!program.commands.some((command) => command.name() === process.argv[2]))
    await (await import('./titles/commands.ts')).addTitleCommands(program);
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own errors, and its help.
  if (!(error instanceof CommanderError))
    console.error(`banca: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(error instanceof CommanderError && error.exitCode === 0 ? 0 : CANNOT_RUN);
}
