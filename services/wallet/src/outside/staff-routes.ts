import { accountOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { OUTSIDE_WALLET_ROUTES as ROUTES, onWallet } from '@banca/contracts/routes/outside-wallet';
import type { TransactionWithCalls, WalletTransaction } from '@banca/contracts/wallet-transaction';
import type { Context } from '@banca/runtime/context';
import type { Reader } from '@banca/runtime/db/database';
import { newestFirst, pageOf, pastCursor } from '@banca/runtime/db/paging';
import { Refused } from '@banca/runtime/http/refused';
import type { ServiceCaller, ServiceRouter } from '@banca/runtime/http/service-router';
import { logAction } from '@banca/runtime/operator-log';
import type { Operators } from '@banca/runtime/operators';
import { and, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import { openBook } from '../routes.ts';
import type { Links } from './links.ts';
import { openRound } from './load.ts';
import { IS_OWED, type TransactionRow, transactions } from './schema.ts';
import { isOwed, type Progress } from './transactions.ts';

const { calls: _calls, ...WITHOUT_CALLS } = getTableColumns(transactions);
type Row = Omit<TransactionRow, 'calls'>;

const OWED_BY_ACCOUNT = `select player_id as "playerId", count(*)::int as count, sum(amount_cents)::float8 as "amountCents"
  from wallet_transactions where operator = $1 and ${IS_OWED} group by 1`;

/** Built field by field, so that no token gets out. */
function present(row: Row): WalletTransaction {
  const { referenceId, roundId, game, kind, status, amountCents, attempts, detail, createdAt, completedAt } =
    row;
  const { playerId, currency } = accountOf(row.playerId);
  return {
    transactionId: row.id,
    referenceId,
    roundId,
    playerId,
    game,
    kind,
    status,
    amountCents,
    currency,
    attempts,
    detail,
    createdAt,
    nextCallAt: kind === 'debit' ? null : row.dueAt,
    completedAt,
  };
}

function withCalls(row: TransactionRow): TransactionWithCalls {
  return { ...present(row), calls: row.calls };
}

function find({ orm }: Reader, operator: string, wanted: SQL | undefined, limit: number): Promise<Row[]> {
  return orm
    .select(WITHOUT_CALLS)
    .from(transactions)
    .where(and(eq(transactions.operator, operator), wanted))
    .orderBy(...newestFirst(transactions.createdAt, transactions.id))
    .limit(limit);
}

export function staffRoutes(
  { db, now }: Context,
  route: ServiceRouter,
  operators: Operators,
  links: Links,
): void {
  async function page(
    operator: string,
    wanted: SQL,
    { cursor, limit }: { cursor?: string; limit: number },
  ): Promise<{ transactions: WalletTransaction[]; nextCursor: string | null }> {
    const past = pastCursor(transactions.createdAt, transactions.id, cursor);
    const rows = await db.read((reader) => find(reader, operator, and(wanted, past), limit + 1));
    const { items, nextCursor } = pageOf(rows, limit, (row) => [row.createdAt, row.id]);
    return { transactions: items.map(present), nextCursor };
  }

  async function changeOwed(
    who: ServiceCaller,
    id: string,
    action: string,
    change: Partial<Progress>,
  ): Promise<TransactionWithCalls> {
    const [found] = await db.read((reader) => find(reader, who.operator, eq(transactions.id, id), 1));
    if (!found) throw new Refused(refuse('NOT_FOUND', `there is no transaction ${id}`));
    const { playerId, roundId, kind, amountCents } = found;
    return db.transact([playerId], async (tx) => {
      const book = await openBook(tx, now(), playerId);
      const outside = await openRound(tx, book, links, roundId);
      const row = outside.ofRound(roundId).find((each) => each.id === id);
      if (row?.status === 'paid_by_hand' && row.detail === change.detail) return withCalls(row);
      if (!row || !isOwed(row)) throw new Refused(refuse('NOT_OWED', `this ${kind} is ${row?.status}`));
      const before = { status: row.status, detail: row.detail };
      outside.update(row, change);
      const after = {
        transactionId: id,
        roundId,
        kind,
        amountCents,
        status: row.status,
        note: change.detail,
      };
      await tx.write([
        ...book.changes(),
        ...outside.changes(),
        logAction(who, action, playerId, before, after),
      ]);
      return withCalls(row);
    });
  }

  route(onWallet(ROUTES.walletCalls), async ({ who, params }) => {
    const wanted = and(eq(transactions.operator, who.operator), eq(transactions.roundId, params.roundId));
    const rows = await db.read(async ({ orm }) =>
      orm.select().from(transactions).where(wanted).orderBy(transactions.step),
    );
    return { transactions: rows.map(withCalls) };
  });

  route(onWallet(ROUTES.owed), async ({ who: { operator }, query }) => {
    const totals = new Map<string, { currency: string; count: number; amountCents: number }>();
    const byAccount = await db.read((reader) =>
      reader.query<{ playerId: string; count: number; amountCents: number }>(OWED_BY_ACCOUNT, [operator]),
    );
    for (const { playerId, count, amountCents } of byAccount) {
      const { currency } = accountOf(playerId);
      const sum = totals.get(currency) ?? { count: 0, amountCents: 0 };
      totals.set(currency, {
        currency,
        count: sum.count + count,
        amountCents: sum.amountCents + amountCents,
      });
    }
    return { ...(await page(operator, sql.raw(IS_OWED), query)), totals: [...totals.values()] };
  });

  route(onWallet(ROUTES.retryTransaction), ({ who, params }) =>
    changeOwed(who, params.transactionId, 'wallet.retry', { status: 'pending', dueAt: who.at }),
  );
  route(onWallet(ROUTES.markPaid), ({ who, params, body }) =>
    changeOwed(who, params.transactionId, 'wallet.paid', {
      status: 'paid_by_hand',
      detail: body.note,
      dueAt: null,
      completedAt: who.at,
    }),
  );

  route(onWallet(ROUTES.walletTransactions), async ({ who: { operator }, query }) => {
    if (query.from > query.to) throw new Refused(refuse('INVALID_REQUEST', 'from: must not be after to'));
    const { timeZone } = (await operators.terms({ operator })).settings;
    const startOf = (date: string, daysLater: number): SQL =>
      sql`((${date}::text::date + ${daysLater}::int)::timestamp at time zone ${timeZone}::text)`;
    const { createdAt } = transactions;
    return page(
      operator,
      sql`${createdAt} >= ${startOf(query.from, 0)} and ${createdAt} < ${startOf(query.to, 1)}`,
      query,
    );
  });

  route(onWallet(ROUTES.findTransactions), async ({ who: { operator }, body: { transactionIds } }) => {
    const { timeZone } = (await operators.terms({ operator })).settings;
    const wanted = inArray(transactions.id, transactionIds);
    const rows = await db.read((reader) => find(reader, operator, wanted, transactionIds.length));
    return { transactions: rows.map(present), timeZone };
  });
}
