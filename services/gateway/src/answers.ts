import { randomUUID } from 'node:crypto';
import { accountOf } from '@banca/contracts/account-id';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import type { Message } from '@banca/contracts/topics';
import { wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { publish } from '@banca/runtime/messages';
import { OutageError } from '@banca/runtime/outage';
import type { Shell } from '@banca/runtime/shell';
import { groupRequests } from './request-groups.ts';

const TOPICS = ['round.offered', 'round.settled', 'round.refused', 'action.refused'] as const;
const ROUTE_OF = {
  'round.requested': `POST ${PUBLIC_ROUTES.bet.path}`,
  'action.requested': `POST ${PUBLIC_ROUTES.act.path}`,
};
export type Answer = Message<(typeof TOPICS)[number]>['payload'];

/** Publishes a request and waits for its answer. Undefined means that the time limit came first. */
export type Exchange = (
  request: Message<'round.requested' | 'action.requested'>,
) => Promise<Answer | undefined>;

export function createExchange({ bus, env, tracer }: Context, shell: Shell): Exchange {
  const timeLimitMs = wholeNumber(env, 'BANCA_ANSWER_TIMEOUT_MS', 10_000);
  const joinGroup = groupRequests(wholeNumber(env, 'BANCA_GROUP_WAIT_MS', 100, 0, 1000));
  const waiting = new Map<string, (answer: Answer | undefined) => void>();
  const latency = shell.metrics.histogram('banca_answer_seconds', 'Time from a bet or action to its answer');
  shell.metrics.gauge(
    'banca_waiting_requests',
    'Bets and actions that await their answer',
    () => waiting.size,
  );

  shell.consume({
    topics: TOPICS,
    ownGroup: `banca-gateway-${randomUUID()}`,
    wants: ({ inReplyTo }) => typeof inReplyTo === 'string' && waiting.has(inReplyTo),
    async handle(messages) {
      for (const { topic, payload } of messages) {
        waiting.get(payload.inReplyTo)?.(payload);
        shell.metrics.rounds.inc({ game: payload.game, outcome: topic });
      }
      return [];
    },
  });

  return async (request) => {
    if (!shell.isOnBus()) throw new OutageError('the gateway is not on the bus');
    const { id, roundId, game } = request.payload;
    const span = tracer?.start(ROUTE_OF[request.topic], { kind: 'server', roundId, game, headers: {} });
    const startedAt = performance.now();
    let timer: NodeJS.Timeout | undefined;
    let leaveGroup: (() => void) | undefined;
    try {
      return await new Promise<Answer | undefined>((resolve, reject) => {
        waiting.set(id, resolve);
        timer = setTimeout(resolve, timeLimitMs, undefined);
        leaveGroup = joinGroup(
          accountOf(request.payload.playerId).operator,
          () => void publish(bus, [request]).catch(reject),
        );
      });
    } finally {
      waiting.delete(id);
      leaveGroup?.();
      clearTimeout(timer);
      span?.end();
      latency.observe((performance.now() - startedAt) / 1000);
    }
  };
}
