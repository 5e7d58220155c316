import { z } from 'zod';
import { feedCursor, feedEvent, feedPage } from '../feed.ts';
import type { Route } from '../route.ts';
import { calendarDate, locale, nextCursor, queryInt, slug } from '../values.ts';

export const MAX_EVENTS_PER_PAGE = 1000;

const reading = { method: 'GET', caller: 'operator', permission: 'feed' } as const;
const limit = queryInt(1, MAX_EVENTS_PER_PAGE).default(100);
const days = z.strictObject({ from: calendarDate, to: calendarDate });

/** The gateway's routes for an operator's settled rounds and transfers, in all its currencies. */
export const FEED_ROUTES = {
  feed: {
    ...reading,
    path: '/v1/feed',
    summary: 'Settled rounds and transfers after a cursor, each exactly once',
    description:
      'Store `nextCursor` together with the events, and send it next time. A page shorter than `limit` has reached the end.',
    refusals: ['UNKNOWN_CURSOR'],
    query: z.strictObject({
      cursor: feedCursor.optional().describe("Left out, the feed starts at the operator's first event"),
      limit,
      waitSeconds: queryInt(0, 60).default(0).describe('How long to wait if there is no event yet'),
    }),
    reply: feedPage,
  },
  exportEvents: {
    ...reading,
    path: '/v1/feed/export',
    summary: "The feed's events of some days, by time",
    description: "Days are cut in the operator's time zone, as the daily report's are.",
    query: days.extend({
      limit,
      cursor: z
        .string()
        .regex(
          /^\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
          'must be the nextCursor of an earlier page',
        )
        .optional(),
    }),
    reply: z.object({ events: z.array(feedEvent), nextCursor }),
  },
  exportEventsCsv: {
    ...reading,
    path: '/v1/feed/export.csv',
    summary: 'The same days whole, as CSV',
    query: days.extend({ locale: locale.default('en') }),
    reply: z.string(),
    replyType: 'text/csv',
  },
} as const satisfies Record<string, Route>;

/** On the wallet service, for the operator that the gateway names. */
export const WALLET_FEED_ROUTES = {
  feed: {
    ...FEED_ROUTES.feed,
    caller: 'service',
    query: FEED_ROUTES.feed.query.omit({ waitSeconds: true }),
    // Readings queue at the wallet, and as slow calls they take none of the sockets of balances and transfers.
    timeoutMs: 10_000,
  },
  exportEvents: { ...FEED_ROUTES.exportEvents, caller: 'service', timeoutMs: 60_000 },
  feedEnds: {
    method: 'POST',
    path: '/v1/feed/ends/lookup',
    caller: 'service',
    summary: "Where these operators' feeds end, so that one call serves all who wait for news",
    body: z.strictObject({ operators: z.array(slug) }),
    bodyLimitBytes: 1_048_576,
    reply: z.object({
      ends: z.array(
        z.object({
          operator: slug,
          length: z.int().describe('The events that have a place in the feed'),
          hasQueued: z.boolean().describe('There are more, which get their places at the next reading'),
        }),
      ),
    }),
  },
} as const satisfies Record<string, Route>;
