import { randomUUID } from 'node:crypto';
import { refuse } from '@banca/contracts/codes';
import type { Round } from '@banca/contracts/round';
import { WALLET_GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import { type Envelope, SCHEMA_VERSION } from '@banca/contracts/topics';
import { wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import { roundIdOf } from '@banca/runtime/ids';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Allowance } from './allowance.ts';
import type { Answer, Exchange } from './answers.ts';
import type { PublicRouter } from './guards.ts';
import { fromOwningTitle, knownGame } from './titles.ts';

type Request = Parameters<Exchange>[0];

export function playRoutes(
  { ask, env, now, titles }: Context,
  route: PublicRouter,
  exchange: Exchange,
): void {
  /** Spares asking the titles whose round an action is for. The title still checks the player. */
  const gameOfOffer = new LRUCache<string, string>({ max: 50_000 });

  const perHour = wholeNumber(env, 'BANCA_REFUSALS_PER_HOUR', 360);
  const allowances = {
    'round.requested': new Allowance(perHour),
    'action.requested': new Allowance(perHour),
  };

  async function isStoredBet({ topic, payload: { game, playerId, roundId } }: Request): Promise<boolean> {
    try {
      return (
        topic === 'round.requested' &&
        Boolean(await ask(game, TITLE_ROUTES.round, { params: { playerId, roundId } }))
      );
    } catch (error) {
      if (error instanceof Refused && error.refusal.code === 'ROUND_NOT_FOUND') return false;
      throw error;
    }
  }

  /**
   * A refusal is stored for good, so that its key can never be played, and it costs the player nothing. So a request
   * takes from an allowance, and gives back if it is played. Past the allowance a new key is not sent on: nothing
   * is decided about it, and so nothing need be stored.
   */
  async function exchangeWithinAllowance(request: Request, reply: FastifyReply): Promise<Answer | undefined> {
    const { playerId, time } = request.payload;
    const allowance = allowances[request.topic];
    const waitMs = allowance.take(playerId, Date.parse(time));
    if (waitMs > 0) {
      if (await isStoredBet(request)) return exchange(request);
      reply.header('retry-after', Math.ceil(waitMs / 1000));
      throw new Refused(
        refuse('RATE_LIMITED', `a player may be refused ${perHour} times an hour; send this again later`),
      );
    }
    let mayBeRefused = false;
    try {
      const answer = await exchange(request);
      mayBeRefused = !answer || 'refusal' in answer;
      return answer;
    } finally {
      if (!mayBeRefused) allowance.giveBack(playerId);
    }
  }

  function envelopeFor(playerId: string, game: string, roundId: string): Envelope {
    return { id: randomUUID(), schemaVersion: SCHEMA_VERSION, time: now(), playerId, game, roundId };
  }

  async function play(request: Request, reply: FastifyReply): Promise<Round | FastifyReply> {
    const { roundId, game } = request.payload;
    const answer = await exchangeWithinAllowance(request, reply);
    if (!answer)
      return reply
        .status(202)
        .header('location', `/v1/rounds/${roundId}`)
        .send({ roundId, game, status: 'pending' });
    if ('refusal' in answer) throw new Refused(answer.refusal);
    if (answer.round.status === 'awaiting_action') gameOfOffer.set(roundId, game);
    return answer.round;
  }

  route(
    PUBLIC_ROUTES.bet,
    async ({ who: { playerId, currency }, body: { game, ...bet }, requestId, reply }) => {
      const envelope = envelopeFor(playerId, knownGame(titles, game), roundIdOf(playerId, game, requestId));
      // A free round may leave out the fields that its grant fixes. It is spent later, with the stake.
      const { grantId } = bet;
      const grant = grantId
        ? await ask('wallet', WALLET_GRANT_ROUTES.grant, { params: { playerId, grantId } })
        : undefined;
      const whole = grant?.game === game ? { ...grant.bet, ...bet } : bet;
      return play(
        { topic: 'round.requested', payload: { ...envelope, requestId, currency, bet: whole } },
        reply,
      );
    },
  );

  route(
    PUBLIC_ROUTES.act,
    async ({ who: { playerId }, params: { roundId }, body: action, requestId, reply }) => {
      const game =
        gameOfOffer.get(roundId) ??
        (
          await fromOwningTitle(titles, (title) =>
            ask(title, TITLE_ROUTES.round, { params: { playerId, roundId } }),
          )
        ).game;
      return play(
        {
          topic: 'action.requested',
          payload: { ...envelopeFor(playerId, game, roundId), requestId, action },
        },
        reply,
      );
    },
  );
}
