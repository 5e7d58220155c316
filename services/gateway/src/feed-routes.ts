import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '@banca/contracts/codes';
import { eventsBefore, type FeedPage } from '@banca/contracts/feed';
import type { Parsed } from '@banca/contracts/route';
import { FEED_ROUTES, MAX_EVENTS_PER_PAGE, WALLET_FEED_ROUTES } from '@banca/contracts/routes/feed';
import type { Context } from '@banca/runtime/context';
import { bearerToken } from '@banca/runtime/http/keys';
import { Refused } from '@banca/runtime/http/refused';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Callers, PublicRouter } from './guards.ts';
import { eventSheet } from './operator/event-sheet.ts';
import { sendCsv } from './operator/csv.ts';

const LOOK_EVERY_MS = 200;
const MAX_POLLS_PER_OPERATOR = 20;

type Ends = Parsed<typeof WALLET_FEED_ROUTES.feedEnds, 'reply'>['ends'];

/** Tells, after a pause, whether a feed has more than so many events. All who ask during one pause share one call. */
function newsChecker({ ask }: Context): (operator: string, seen: number) => Promise<boolean> {
  let next: { operators: Set<string>; ends: Promise<Ends> } | undefined;
  return async (operator, seen) => {
    if (!next) {
      const operators = new Set<string>();
      const ends = sleep(LOOK_EVERY_MS).then(async () => {
        next = undefined;
        return (await ask('wallet', WALLET_FEED_ROUTES.feedEnds, { body: { operators: [...operators] } }))
          .ends;
      });
      next = { operators, ends };
    }
    next.operators.add(operator);
    return (await next.ends).some((end) => end.operator === operator && (end.hasQueued || end.length > seen));
  };
}

/** `stopCounting` takes a request out of those that the gateway's bound on waiting requests counts. */
export function feedRoutes(
  context: Context,
  server: FastifyInstance,
  route: PublicRouter,
  { keys, operators }: Callers,
  stopCounting: (request: FastifyRequest) => void,
): void {
  const { ask } = context;
  const hasNews = newsChecker(context);
  const consumers = new Map<string, { polls: number; caughtUpAt: number }>();
  let isClosing = false;
  server.addHook('preClose', async () => {
    isClosing = true;
  });

  route(FEED_ROUTES.feed, async ({ who: { operator }, query: { waitSeconds, ...query }, request, reply }) => {
    const read = (): Promise<FeedPage> => ask('wallet', WALLET_FEED_ROUTES.feed, { operator, query });
    if (waitSeconds === 0) return read();

    const own = consumers.get(operator) ?? { polls: 0, caughtUpAt: -Infinity };
    consumers.set(operator, own);
    if (own.polls >= MAX_POLLS_PER_OPERATOR) {
      reply.header('retry-after', '1');
      throw new Refused(
        refuse('RATE_LIMITED', `at most ${MAX_POLLS_PER_OPERATOR} may wait for the feed at once`),
      );
    }
    own.polls += 1;
    stopCounting(request);
    try {
      const deadline = performance.now() + 1000 * waitSeconds;
      // Under load there is always news, and a consumer that had caught up would spin on tiny pages.
      if (performance.now() - own.caughtUpAt < LOOK_EVERY_MS) await sleep(LOOK_EVERY_MS);
      let page = await read();
      while (page.events.length === 0 && performance.now() < deadline && !isClosing) {
        const isNews = await hasNews(operator, eventsBefore(page.nextCursor));
        if (request.socket.destroyed) break;
        if (!isNews) continue;
        if (!(await keys.authenticate(bearerToken(request.headers.authorization))))
          throw new Refused(refuse('UNAUTHORIZED', 'Authorization: the key has been revoked'));
        page = await read();
      }
      if (page.events.length < query.limit) own.caughtUpAt = performance.now();
      return page;
    } finally {
      own.polls -= 1;
    }
  });

  route(FEED_ROUTES.exportEvents, ({ who: { operator }, query }) =>
    ask('wallet', WALLET_FEED_ROUTES.exportEvents, { operator, query }),
  );

  route(FEED_ROUTES.exportEventsCsv, async ({ who: { operator }, query: { locale, ...days }, reply }) => {
    const pageAt = (cursor?: string): Promise<Parsed<typeof FEED_ROUTES.exportEvents, 'reply'>> =>
      ask('wallet', WALLET_FEED_ROUTES.exportEvents, {
        operator,
        query: { ...days, cursor, limit: MAX_EVENTS_PER_PAGE },
      });
    const sheet = eventSheet(locale, (await operators.terms({ operator })).settings.timeZone);
    // Asked before the reply starts, so that a refusal is still a problem document.
    let page = await pageAt();
    async function* lines(): AsyncGenerator<string> {
      yield sheet.header + sheet.lines(page.events);
      while (page.nextCursor !== null) {
        page = await pageAt(page.nextCursor);
        yield sheet.lines(page.events);
      }
    }
    return sendCsv(
      reply,
      `events-${days.from}-${days.to}.csv`,
      Readable.from(lines(), { objectMode: false }),
    );
  });
}
