import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';
import { wholeNumberIn } from '../options.ts';

interface Options extends GatewayOptions {
  olderThan: number;
  all?: true;
}

async function list(options: Options): Promise<void> {
  const [{ OPERATOR_ROUTES }, { callGateway, missingLines, print }] = await Promise.all([
    import('@banca/contracts/routes/operator'),
    import('../gateway-client.ts'),
  ]);
  const reply = await callGateway(options, OPERATOR_ROUTES.stuckRounds, {
    query: { olderThanSeconds: options.olderThan },
  });
  const lines = [
    ...reply.rounds.map(
      ({ roundId, game, waitingFor, since, playerId }) =>
        `${roundId}  ${game.padEnd(13)}  waits for ${waitingFor.padEnd(10)}  since ${since}  ${playerId}`,
    ),
    ...missingLines(reply.unavailable),
  ];
  print(options, reply, lines.length > 0 ? lines : ['No round is stuck.']);
  if (lines.length > 0) process.exitCode = 1;
}

async function drive(named: readonly string[], options: Options): Promise<void> {
  const [{ OPERATOR_ROUTES }, { callGateway, missingLines, print }] = await Promise.all([
    import('@banca/contracts/routes/operator'),
    import('../gateway-client.ts'),
  ]);
  if (named.length > 0 === Boolean(options.all)) throw new Error('give either round ids or --all');
  const { rounds: wanted, unavailable } = options.all
    ? await callGateway(options, OPERATOR_ROUTES.stuckRounds, {
        query: { olderThanSeconds: options.olderThan },
      })
    : { rounds: named.map((roundId) => ({ roundId })), unavailable: [] };
  const rounds = [];
  try {
    for (const { roundId } of wanted)
      rounds.push(await callGateway(options, OPERATOR_ROUTES.driveRound, { params: { roundId } }));
  } finally {
    // Those before a failure were driven all the same.
    print(options, { rounds, unavailable }, [
      ...rounds.map(({ round }) => `${round.roundId}  ${round.status}`),
      `Rounds driven on: ${rounds.length}.`,
      ...missingLines(unavailable),
    ]);
  }
  if (unavailable.length > 0) process.exitCode = 1;
}

export function register(program: Command): void {
  const parent = program
    .command('stuck-rounds')
    .description('list rounds that are overdue, and drive them on');
  const withOptions = (command: Command): Command =>
    withGatewayOptions(
      command.option(
        '--older-than <seconds>',
        'how overdue a round must be',
        wholeNumberIn(0, 86_400 * 365),
        30,
      ),
    );
  withOptions(parent.command('list', { isDefault: true }))
    .description('list them, oldest first; exits 1 if there are any, or a title does not answer')
    .action(list);
  withOptions(parent.command('drive').option('--all', 'every round that is listed'))
    .description("send each round's last message again, or apply its overdue expiry")
    .argument('[roundIds...]')
    .action(drive);
}
