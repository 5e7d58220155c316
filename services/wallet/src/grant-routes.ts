import { isDeepStrictEqual } from 'node:util';
import { accountOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { WALLET_GRANT_ROUTES as ROUTES } from '@banca/contracts/routes/grants';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { newestFirst, pageOf, pastCursor } from '@banca/runtime/db/paging';
import { Refused } from '@banca/runtime/http/refused';
import { ROUND_NAMESPACE, uuidV5 } from '@banca/runtime/ids';
import { logAction } from '@banca/runtime/operator-log';
import type { Operators } from '@banca/runtime/operators';
import type { ServiceRouter } from '@banca/runtime/shell';
import { and, eq, gt, isNull, lt } from 'drizzle-orm';
import { presentGrant, unknownGrant } from './grants.ts';
import { homeAccountId } from './player-controls.ts';
import { type GrantRow, grants } from './schema.ts';

const MAX_ACTIVE_LISTED = 1000;

async function findGrant(reader: Reader, id: string): Promise<GrantRow | undefined> {
  return (await reader.load({ rows: rowsWhere(grants, grants.id, [id]) })).rows[0];
}

export function grantRoutes({ db, now }: Context, route: ServiceRouter, operators: Operators): void {
  route(ROUTES.createGrant, async ({ who, params: { playerId }, body, requestId }) => {
    await operators.terms(accountOf(playerId));
    const terms = { ...body, playerId, expiresAt: new Date(body.expiresAt).toISOString() };
    // As a transfer's, the key is the player's in every currency.
    const owner = homeAccountId(playerId);
    const id = uuidV5(ROUND_NAMESPACE, `grant\n${owner} ${requestId}`);
    const row = await db.transact([playerId, owner], async (tx) => {
      const earlier = await findGrant(tx, id);
      if (earlier) return earlier;
      if (terms.expiresAt <= who.at)
        throw new Refused(refuse('INVALID_REQUEST', `expiresAt: is in the past; it is now ${who.at}`));
      const made = { ...terms, id, played: 0, winCents: 0, createdAt: who.at, cancelledAt: null };
      await tx.write([
        insertRows(grants, [made]),
        logAction(who, 'grant.create', playerId, null, { grantId: id, ...body }),
      ]);
      return made;
    });
    if (!isDeepStrictEqual({ ...row, ...terms }, row))
      throw new Refused(refuse('IDEMPOTENCY_CONFLICT', `this key was used for another grant, ${id}`));
    return presentGrant(row, now());
  });

  route(ROUTES.cancelGrant, async ({ who, params: { playerId, grantId } }) => {
    // The grant may be in any of the player's currencies, and it is that account's lock that bets take.
    const found = await db.read((reader) => findGrant(reader, grantId));
    if (!found || homeAccountId(found.playerId) !== homeAccountId(playerId))
      throw new Refused(unknownGrant(grantId));
    return db.transact([found.playerId], async (tx) => {
      const row = (await findGrant(tx, grantId)) ?? found;
      if (row.cancelledAt === null) {
        const before = { grantId, remaining: presentGrant(row, who.at).remaining };
        row.cancelledAt = who.at;
        await tx.write([
          saveRows(grants, [row]),
          logAction(who, 'grant.cancel', row.playerId, before, { grantId, remaining: 0 }),
        ]);
      }
      return presentGrant(row, who.at);
    });
  });

  route(ROUTES.playerGrants, async ({ params: { playerId }, query: { cursor, limit } }) => {
    const rows = await db.read(async ({ orm }) =>
      orm
        .select()
        .from(grants)
        .where(and(eq(grants.playerId, playerId), pastCursor(grants.createdAt, grants.id, cursor)))
        .orderBy(...newestFirst(grants.createdAt, grants.id))
        .limit(limit + 1),
    );
    const { items, nextCursor } = pageOf(rows, limit, (row) => [row.createdAt, row.id]);
    return { grants: items.map((row) => presentGrant(row, now())), nextCursor };
  });

  route(ROUTES.grants, async ({ who: { at }, params: { playerId } }) => {
    const isActive = and(
      isNull(grants.cancelledAt),
      lt(grants.played, grants.count),
      gt(grants.expiresAt, at),
    );
    const rows = await db.read(async ({ orm }) =>
      orm
        .select()
        .from(grants)
        .where(and(eq(grants.playerId, playerId), isActive))
        .orderBy(grants.expiresAt, grants.createdAt, grants.id)
        .limit(MAX_ACTIVE_LISTED),
    );
    return { grants: rows.map((row) => presentGrant(row, at)) };
  });

  route(ROUTES.grant, async ({ params: { playerId, grantId } }) => {
    const row = await db.read((reader) => findGrant(reader, grantId));
    if (row?.playerId !== playerId) throw new Refused(unknownGrant(grantId));
    return presentGrant(row, now());
  });
}
