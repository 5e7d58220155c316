import { readFileSync } from 'node:fs';
import type { Sql } from '@banca/audit/snapshot';
import { accountOf, DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import type { FeedPage } from '@banca/contracts/feed';
import { assetPath } from '@banca/runtime/assets';
import type { Client, Request } from '../crowd/client.ts';
import { CROWD_SETTINGS } from '../crowd/crowd.ts';
import type { Journal } from '../crowd/journal.ts';
import { GAMES } from '../system/titles.ts';

const PRIZE_TABLE = JSON.parse(readFileSync(CROWD_SETTINGS.BANCA_BESOURO_TURBO_TABLE, 'utf8')) as object;
const [FLIP_CASE] = JSON.parse(readFileSync(assetPath('services/flip/maths/flip.json'), 'utf8')) as object[];

/** The routes of 1.0 that cross services and that play does not use. Each goes twice, to reach both gateways. */
export async function expectRoutesServed(
  client: Client,
  journal: Journal,
  key: string,
  isBusyDay = false,
): Promise<void> {
  const [roundId, { playerId = '' } = {}] =
    [...journal.rounds].findLast(([, { status }]) => status === 'settled') ?? [];
  const session: Request = { method: 'POST', path: '/v1/sessions', token: key, body: { playerId } };
  const { token } = await client.get<{ token: string }>(session);
  const player = `/v1/players/${playerId}`;
  const series = '/v1/games/besouro-turbo/series/100-1';
  const staffPaths = [
    ...['', '/file', '/statement', '/limits'].map((part) => player + part),
    // A busy day's report, asked for again and again, waits its turn for longer than this client does.
    ...(isBusyDay ? [] : ['/v1/reports/daily']),
    ...['switches', 'operator-log', 'stuck-rounds', 'dead-letters'].map((path) => `/v1/${path}`),
    `/v1/rounds/${roundId}/file`,
  ];
  const playerPaths = [
    '/v1/games',
    ...GAMES.map((game) => `/v1/games/${game}`),
    '/v1/rounds',
    '/v1/limits',
    series,
  ];
  const requests: Request[] = [
    ...staffPaths.map((path): Request => ({ method: 'GET', path, token: key })),
    ...playerPaths.map((path): Request => ({ method: 'GET', path, token })),
    { method: 'POST', path: '/v1/games/flip/cases?dryRun=true', token: key, body: FLIP_CASE },
    {
      method: 'POST',
      path: '/v1/games/besouro-turbo/prize-tables?dryRun=true',
      token: key,
      body: PRIZE_TABLE,
    },
    { method: 'PUT', path: '/v1/games/flip/switch', token: key, body: { enabled: true } },
  ];
  for (const request of requests)
    for (const reply of await Promise.all([client.world.send(request), client.world.send(request)])) {
      const { unavailable = [] } = (reply?.body ?? {}) as { unavailable?: string[] };
      if (reply?.status !== 200 || unavailable.length > 0)
        journal.broken(
          `${request.method} ${request.path} was answered ${JSON.stringify(reply)?.slice(0, 300)}`,
        );
    }
}

/** Whichever wallet posted it, all that the first operator's clients were told is in its feed, once. */
export async function compareWithFeed(client: Client, journal: Journal, token: string): Promise<void> {
  const settled = [...journal.rounds].filter(([, { status }]) => status === 'settled');
  const unread = new Set(
    [...settled, ...journal.transfers]
      .filter(([, { playerId }]) => accountOf(playerId).operator === DEFAULT_OPERATOR)
      .map(([id]) => id),
  );
  for (let page: FeedPage | undefined; page?.events.length !== 0; ) {
    const path: string = `/v1/feed?limit=1000&cursor=${page?.nextCursor ?? ''}`;
    page = await client.get<FeedPage>({ method: 'GET', path, token });
    for (const { id } of page.events)
      if (!unread.delete(id)) journal.broken(`the feed has ${id} twice, or no client was told of it`);
  }
  for (const id of unread) journal.broken(`the feed lacks ${id}`);
}

/** The same for a history too long to read: the feed's queue against the ledger. */
export async function expectAllQueued(sql: Sql, journal: Journal): Promise<void> {
  const { rows } = await sql.query(`select id from (
      select unnest(ids), 1 from wallet.feed_queue
      union all select round_id, -1 from wallet.settlements where wallet.feed_operator(player_id) is not null
      union all select ref, -1 from wallet.ledger
        where kind in ('deposit', 'withdrawal') and wallet.feed_operator(player_id) is not null) events (id, n)
    group by id having sum(n) <> 0 limit 5`);
  for (const { id } of rows as { id: string }[])
    journal.broken(`${id} is not queued for the feed exactly once`);
}

/** The audit checks running totals only where there are some. */
export async function expectTotalsKept(sql: Sql, journal: Journal): Promise<void> {
  const { rows } = await sql.query(
    "select from wallet.accounts where spending->>'postedCents' = posted_cents::text limit 1",
  );
  if (rows.length === 0) journal.broken('no account with a limit has running totals');
}
