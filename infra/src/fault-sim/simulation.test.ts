import { newPglite } from '@banca/local/pglite';
import { expect, test } from 'vitest';
import { replayCommand, simulate } from './simulation.ts';

async function run(seed: string, rounds: number, sabotage = '') {
  const pglite = await newPglite();
  await pglite.exec(sabotage);
  return simulate(pglite, seed, rounds).finally(() => pglite.close());
}

test('a seed replays exactly', async () => {
  const first = await run('again', 20);
  expect(first.problems, replayCommand('again', 20)).toEqual([]);
  expect(await run('again', 20)).toEqual(first);
});

test('a database that loses wins fails the run', async () => {
  const { problems } = await run(
    'short',
    20,
    `create function public.lose() returns trigger language plpgsql as 'begin return null; end';
     create function public.sabotage() returns event_trigger language plpgsql as $$ begin
       if to_regclass('ledger') is not null then
         create or replace trigger lose before insert on ledger for each row when (new.kind = 'win') execute function public.lose();
       end if;
     end $$;
     create event trigger sabotage on ddl_command_end when tag in ('CREATE TABLE') execute function public.sabotage()`,
  );
  expect(problems).toContainEqual(
    expect.stringMatching(/^audit, postings: round \S+, .* win of \d+ is not posted/),
  );
});
