import { Gambler, latencyOf, type Target } from './load.ts';
import { mapValues, withStolenShare } from './usage.ts';

const BET = JSON.stringify({ game: 'flip', caseId: 'praia', stakeCents: 500 });
const FEWEST_WINS = 15;

/** One bet at a time, from each player in turn, so that a slow spell of the machine falls on all of them alike. */
async function playInTurn(
  gamblers: Record<string, Gambler>,
  seconds: number,
): Promise<Record<string, number>> {
  const samples = mapValues(gamblers, (): number[] => []);
  const end = performance.now() + 1000 * seconds;
  while (performance.now() < end || Object.values(samples).some(({ length }) => length < FEWEST_WINS))
    for (const [name, gambler] of Object.entries(gamblers)) {
      const startedAt = performance.now();
      const reply = await gambler.send('POST', '/v1/rounds', BET);
      if (!reply.includes('"winCents":0,')) samples[name]?.push(performance.now() - startedAt);
    }
  return mapValues(samples, (each) => latencyOf(each).p50Ms);
}

/** The median time of a round with a win, which alone waits for two calls. One window warms up, and one for each target counts. */
export async function timeLoneWins<Name extends string>(
  targets: Record<Name, Target>,
  seconds: number,
): Promise<{ medianMs: Record<Name, number>; stolenShare: number }> {
  const gamblers = mapValues<Target, Gambler>(targets, (target) => new Gambler(target, 0));
  await playInTurn(gamblers, seconds);
  const [medianMs, stolenShare] = await withStolenShare(() =>
    playInTurn(gamblers, seconds * Object.keys(targets).length),
  );
  await Promise.all(Object.values(gamblers).map((gambler) => gambler.close()));
  return { medianMs: medianMs as Record<Name, number>, stolenShare };
}
