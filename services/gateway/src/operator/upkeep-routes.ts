import { withPlayerId } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { SERVICE_ROUTES, TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import { servicesOf } from '@banca/contracts/services';
import type { Context } from '@banca/runtime/context';
import { pageOf } from '@banca/runtime/db/paging';
import { Refused } from '@banca/runtime/http/refused';
import { OutageError } from '@banca/runtime/outage';
import { gather } from '../gather.ts';
import type { PublicRouter } from '../guards.ts';
import { fromOwningTitle, gamesOf } from '../titles.ts';

function hasMore(pages: readonly { nextCursor: string | null }[]): boolean {
  return pages.some((page) => page.nextCursor !== null);
}

function noneIfNotFound(error: unknown): undefined {
  if (!(error instanceof Refused && error.refusal.code === 'NOT_FOUND')) throw error;
}

/** The operator log, stuck rounds and dead letters, each merged from every service's own. */
export function upkeepRoutes({ ask, titles }: Context, route: PublicRouter): void {
  route(OPERATOR_ROUTES.operatorLog, async ({ who: { operator }, query }) => {
    const { answers, unavailable } = await gather(servicesOf(titles), (service) =>
      ask(service, SERVICE_ROUTES.operatorLog, { query, operator }),
    );
    const all = answers.flatMap((page) => page.entries);
    const { items, nextCursor } = pageOf(all, query.limit, ({ at, id }) => [at, id], hasMore(answers));
    return { entries: items, nextCursor, unavailable };
  });

  route(OPERATOR_ROUTES.stuckRounds, async ({ who: { operator }, query }) => {
    const { answers, unavailable } = await gather(gamesOf(titles), (game) =>
      ask(game, TITLE_ROUTES.stuckRounds, { query, operator }),
    );
    const rounds = answers.flatMap((answer) => answer.rounds).sort((a, b) => a.since.localeCompare(b.since));
    return { rounds: rounds.map(withPlayerId), unavailable };
  });

  route(OPERATOR_ROUTES.driveRound, async ({ who: { actor, operator }, params }) =>
    withPlayerId(
      await fromOwningTitle(titles, (game) =>
        ask(game, TITLE_ROUTES.driveRound, { params, actor, operator }),
      ),
    ),
  );

  // The wallet goes first: it alone can tell that the round is unpaid, and make it stay so.
  route(OPERATOR_ROUTES.voidRound, async ({ who: { actor, operator }, params, body }) => {
    const { playerId, round, setAside } = await fromOwningTitle(titles, (game) =>
      ask(game, TITLE_ROUTES.findRound, { params, operator }),
    );
    if (!setAside && round.refusal?.code !== 'ROUND_VOIDED')
      throw new Refused(
        refuse('ROUND_NOT_SET_ASIDE', `the round is ${round.status}, and its title has not given up on it`),
      );
    await ask('wallet', WALLET_ROUTES.refundRound, {
      params: { ...params, playerId },
      body,
      actor,
      operator,
    });
    return withPlayerId(await ask(round.game, TITLE_ROUTES.voidRound, { params, body, actor, operator }));
  });

  route(OPERATOR_ROUTES.deadLetters, async ({ query }) => {
    const { answers, unavailable } = await gather(servicesOf(titles), (service) =>
      ask(service, SERVICE_ROUTES.deadLetters, { query }),
    );
    const all = answers.flatMap((page) => page.deadLetters);
    const { items, nextCursor } = pageOf(all, query.limit, ({ time, id }) => [time, id], hasMore(answers));
    return { deadLetters: items, nextCursor, unavailable };
  });

  route(OPERATOR_ROUTES.replayDeadLetter, async ({ who: { actor }, params }) => {
    // A letter's id is derived from its service's name, so at most one service has it.
    const { answers, unavailable } = await gather(servicesOf(titles), (service) =>
      ask(service, SERVICE_ROUTES.replayDeadLetter, { params, actor }).catch(noneIfNotFound),
    );
    const replayed = answers.find((answer) => answer !== undefined);
    if (replayed) return replayed;
    if (unavailable.length > 0) throw new OutageError(`${unavailable.join(', ')} did not answer`);
    throw new Refused(refuse('NOT_FOUND', `there is no dead letter ${params.id}`));
  });
}
