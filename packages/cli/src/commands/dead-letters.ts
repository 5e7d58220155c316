import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';
import { wholeNumberIn } from '../options.ts';

async function list(options: GatewayOptions & { limit: number; cursor?: string }): Promise<void> {
  const [{ OPERATOR_ROUTES }, { callGateway, missingLines, print }] = await Promise.all([
    import('@banca/contracts/routes/operator'),
    import('../gateway-client.ts'),
  ]);
  const { limit, cursor } = options;
  const reply = await callGateway(options, OPERATOR_ROUTES.deadLetters, { query: { limit, cursor } });
  const lines = [
    ...reply.deadLetters.flatMap(({ id, time, service, topic, cause, replayedAt }) => [
      `${id}  ${time}  ${service}  ${topic}${replayedAt ? `  replayed ${replayedAt}` : ''}`,
      `  ${cause}`,
    ]),
    ...(reply.nextCursor ? [`Older ones: --cursor ${reply.nextCursor}`] : []),
    ...missingLines(reply.unavailable),
  ];
  print(options, reply, lines.length > 0 ? lines : ['There are no dead letters.']);
  if (reply.unavailable.length > 0) process.exitCode = 1;
}

async function replay(ids: readonly string[], options: GatewayOptions): Promise<void> {
  const [{ OPERATOR_ROUTES }, { callGateway, print }] = await Promise.all([
    import('@banca/contracts/routes/operator'),
    import('../gateway-client.ts'),
  ]);
  const deadLetters = [];
  try {
    for (const id of ids)
      deadLetters.push(await callGateway(options, OPERATOR_ROUTES.replayDeadLetter, { params: { id } }));
  } finally {
    // Those before a failure were replayed all the same.
    const lines = deadLetters.map(({ id, topic }) => `${id}  published again on ${topic}`);
    if (lines.length > 0) print(options, { deadLetters }, lines);
  }
}

export function register(program: Command): void {
  const parent = program
    .command('dead-letters')
    .description('list messages that were set aside, and replay them');
  withGatewayOptions(parent.command('list', { isDefault: true }))
    .description('list them, newest first; exits 1 if a service does not answer')
    .option('--limit <n>', 'how many', wholeNumberIn(1, 100), 20)
    .option('--cursor <cursor>', 'where an earlier list stopped')
    .action(list);
  withGatewayOptions(parent.command('replay'))
    .description('publish each again on its own topic')
    .argument('<ids...>')
    .action(replay);
}
