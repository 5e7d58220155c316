import { refuse } from '@banca/contracts/codes';
import type { Parsed } from '@banca/contracts/route';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Statement, StatementPosting } from '@banca/contracts/statement';
import { accountOf } from '@banca/contracts/account-id';
import type { Operators } from '@banca/runtime/operators';
import type { Context } from '@banca/runtime/context';
import type { Reader } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import type { ServiceRouter } from '@banca/runtime/shell';
import { dayStart, isoText } from './calendar.ts';

type Query = Parsed<typeof WALLET_ROUTES.postings, 'query'>;
type Totals = Pick<Statement, Extract<keyof Statement, `${string}Cents`>>;

const START = `coalesce(${dayStart('$2', '$4')}, '-infinity')`;
const END = `coalesce(${dayStart('$3', '$4', 1)}, 'infinity')`;

const POSTING = `ref, kind, ${isoText('at')} as at, round_id as "roundId",
  coalesce((select game from settlements where round_id = ledger.round_id),
           (select game from holds where id = ledger.round_id)) as game,
  player_cents::float8 as "amountCents", posted_cents::float8 as "postedCents"`;

const PAGE = `select ${POSTING}, seq::text from ledger
  where player_id = $1 and at >= ${START} and at < ${END} and (at, seq) < ($5::text::timestamptz, $6::text::int8)
  order by ledger.at desc, ledger.seq desc limit $7`;

function balanceBefore(time: string): string {
  return `coalesce((select posted_cents from ledger where player_id = $1 and at < ${time}
    order by at desc, seq desc limit 1), 0)::float8`;
}

function sumOf(...kinds: string[]): string {
  return `coalesce(abs(sum(player_cents) filter (where kind in ('${kinds.join("', '")}'))), 0)::float8`;
}

const TOTALS = `select ${balanceBefore(START)} as "openingCents", ${sumOf('deposit', 'wallet_debit')} as "depositedCents",
    ${sumOf('withdrawal', 'wallet_credit')} as "withdrawnCents", ${sumOf('stake', 'purchase')} as "wageredCents",
    ${sumOf('win', 'free_win')} as "winCents", ${balanceBefore(END)} as "closingCents"
  from ledger where player_id = $1 and at >= ${START} and at < ${END}`;

/** The ledger has no index by round, so the player's is used, from an hour early for a clock that is ahead. */
const ROUND_MONEY = `select
  (select coalesce(json_agg(found), '[]') from (
    select ${POSTING} from ledger
    where player_id = $1 and round_id = $2 and at >= $3::text::timestamptz - interval '1 hour'
      and at <= coalesce((select settled_at from settlements where round_id = $2), 'infinity')
    order by ledger.at, seq) found) as postings,
  (select coalesce(sum(amount_cents), 0)::float8 from holds where player_id = $1 and round_id = $2) as "reservedCents"`;

function placeOf(cursor: string | undefined): [at: string, seq: string] {
  if (cursor === undefined) return ['infinity', '0'];
  const [, millis, seq] = /^(\d{1,13})_(\d{1,16})$/.exec(cursor) ?? [];
  if (!seq) throw new Refused(refuse('INVALID_REQUEST', 'cursor: must be the nextCursor of an earlier page'));
  return [new Date(Number(millis)).toISOString(), seq];
}

async function readPage(
  reader: Reader,
  playerId: string,
  timeZone: string,
  { from, to, cursor, limit }: Query,
): Promise<Pick<Statement, 'postings' | 'currency' | 'nextCursor'>> {
  if (from && to && from > to) throw new Refused(refuse('INVALID_REQUEST', 'from: must not be after to'));
  const params = [playerId, from ?? null, to ?? null, timeZone, ...placeOf(cursor), limit + 1];
  const rows = await reader.query<StatementPosting & { seq: string }>(PAGE, params);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    currency: accountOf(playerId).currency,
    postings: rows.slice(0, limit).map(({ seq: _seq, ...posting }) => posting),
    nextCursor: last ? `${Date.parse(last.at)}_${last.seq}` : null,
  };
}

export function statementRoutes({ db }: Context, route: ServiceRouter, operators: Operators): void {
  const timeZoneOf = async (accountId: string): Promise<string> =>
    (await operators.terms(accountOf(accountId))).settings.timeZone;

  route(WALLET_ROUTES.postings, async ({ params: { playerId }, query }) => {
    const timeZone = await timeZoneOf(playerId);
    return db.read((reader) => readPage(reader, playerId, timeZone, query));
  });

  route(WALLET_ROUTES.statement, async ({ params: { playerId }, query }) => {
    const timeZone = await timeZoneOf(playerId);
    return db.read(async (reader) => {
      const { from = null, to = null } = query;
      const page = await readPage(reader, playerId, timeZone, query);
      const [totals] = await reader.query<Totals>(TOTALS, [playerId, from, to, timeZone]);
      if (!totals) throw new Error('a sum gave no row');
      return { playerId, from, to, ...totals, ...page };
    });
  });

  route(WALLET_ROUTES.roundMoney, async ({ params: { playerId, roundId }, query }) => {
    const [money] = await db.read((reader) =>
      reader.query<{ postings: StatementPosting[]; reservedCents: number }>(ROUND_MONEY, [
        playerId,
        roundId,
        new Date(query.createdAt).toISOString(),
      ]),
    );
    if (!money) throw new Error('a sum gave no row');
    return { ...money, currency: accountOf(playerId).currency };
  });
}
