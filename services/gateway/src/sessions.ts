import { accountOf } from '@banca/contracts/account-id';
import { hash, randomUUID } from 'node:crypto';
import { refuse, refuseWith } from '@banca/contracts/codes';
import { DEMO_LIFETIME_MS } from '@banca/contracts/routes/demos';
import { wholeNumber } from '@banca/runtime/config';
import { type Context, later } from '@banca/runtime/context';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import { eq, gt, lt } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type SessionRow, sessions } from './schema.ts';

/** How long a session is trusted without a look at the database: the delay before other gateways see it ended. */
const TRUST_MS = 5000;
/** An expired session is kept this long, so that its player is told why the token stopped working. */
const KEEP_EXPIRED_MS = 24 * 60 * 60 * 1000;

/** Sessions are renewed only when this share of their idle time has passed, which spares most writes. */
const RENEW_AFTER = 1 / 60;
const RENEW = 'update sessions set expires_at = $2 where id = any($1::uuid[]) and expires_at > $3';

const NO_SESSION = refuse('UNAUTHORIZED', "Authorization: must be Bearer and a session's token");

export type NewSession = Pick<SessionRow, 'playerId' | 'game' | 'locale' | 'returnUrl' | 'depositUrl'>;

export class Sessions {
  private readonly context: Context;
  private readonly idleMs: number;
  private readonly trusted = new LRUCache<string, { session: SessionRow; until: string }>({ max: 50_000 });
  private gathering: { hashes: Set<string>; found: Promise<Map<string, SessionRow>> } | undefined;
  private lastLookup: Promise<unknown> = Promise.resolve();

  constructor(context: Context) {
    this.context = context;
    this.idleMs = 1000 * wholeNumber(context.env, 'BANCA_SESSION_IDLE_SECONDS', 1800);
  }

  /** `lifeMs` is how long the session lasts even if it is never used. */
  async open(
    who: Actor,
    fields: NewSession,
    lifeMs = this.idleMs,
  ): Promise<{ session: SessionRow; token: string }> {
    const token = this.context.randomBytes(32).toString('base64url');
    const session = {
      ...fields,
      id: randomUUID(),
      tokenHash: hash('sha256', token),
      createdAt: who.at,
      expiresAt: later(who.at, lifeMs),
    };
    await this.context.db.transact([], (tx) =>
      tx.write([
        insertRows(sessions, [session]),
        logAction(who, 'session.open', fields.playerId, null, { sessionId: session.id }),
      ]),
    );
    return { session, token };
  }

  async end(who: Actor & { operator: string }, sessionId: string): Promise<void> {
    const tokenHash = await this.context.db.transact([], async (tx) => {
      const isIt = eq(sessions.id, sessionId);
      const [before] = await tx.orm.select().from(sessions).where(isIt).for('update');
      if (!before || accountOf(before.playerId).operator !== who.operator)
        throw new Refused(refuse('SESSION_NOT_FOUND', `there is no session ${sessionId}`));
      // Well in the past, so that a gateway whose clock is behind cannot renew it.
      await tx.orm
        .update(sessions)
        .set({ expiresAt: later(who.at, -60_000) })
        .where(isIt);
      await tx.write([
        logAction(who, 'session.end', before.playerId, { sessionId, expiresAt: before.expiresAt }, null),
      ]);
      return before.tokenHash;
    });
    // A lookup already under way may have read the session as live.
    await this.lastLookup;
    this.trusted.delete(tokenHash);
  }

  /** Looking a token up by its hash tells an eavesdropper on timing nothing of the token. */
  async find(token: string | undefined): Promise<SessionRow | undefined> {
    if (token === undefined) return undefined;
    const tokenHash = hash('sha256', token);
    const known = this.trusted.get(tokenHash);
    if (known && known.until > this.context.now()) return known.session;
    return (await this.lookUp(tokenHash)).get(tokenHash);
  }

  async authenticate(token: string | undefined): Promise<SessionRow> {
    const now = this.context.now();
    const session = await this.find(token);
    if (!session) throw new Refused(NO_SESSION);
    const isOldDemo = accountOf(session.playerId).demo && later(session.createdAt, DEMO_LIFETIME_MS) <= now;
    if (session.expiresAt <= now || isOldDemo) {
      // So that the page can still speak the player's language, and lead them back.
      const values = { locale: session.locale, returnUrl: session.returnUrl };
      throw new Refused(refuseWith('SESSION_EXPIRED', 'the session has ended; open a new one', values));
    }
    return session;
  }

  /** Returns how many were live. */
  endAll(who: Actor): Promise<number> {
    const ended = later(who.at, -60_000);
    return this.context.db.transact([], async (tx) => {
      const live = await tx.orm
        .update(sessions)
        .set({ expiresAt: ended })
        .where(gt(sessions.expiresAt, ended))
        .returning({ id: sessions.id });
      await tx.write([logAction(who, 'session.end', '*', null, { sessions: live.length })]);
      return live.length;
    });
  }

  async forgetExpired(): Promise<void> {
    const before = later(this.context.now(), -KEEP_EXPIRED_MS);
    await this.context.db.transact([], async ({ orm }) => {
      await orm.delete(sessions).where(lt(sessions.expiresAt, before));
    });
  }

  /** One lookup runs at a time, and those that arrive meanwhile go together in the next. */
  private lookUp(tokenHash: string): Promise<Map<string, SessionRow>> {
    if (!this.gathering) {
      const hashes = new Set<string>();
      const found = this.lastLookup.then(() => {
        this.gathering = undefined;
        return this.renew(hashes);
      });
      this.gathering = { hashes, found };
      this.lastLookup = found.catch(() => {});
    }
    this.gathering.hashes.add(tokenHash);
    return this.gathering.found;
  }

  private renew(hashes: Set<string>): Promise<Map<string, SessionRow>> {
    const now = this.context.now();
    const until = later(now, Math.min(TRUST_MS, this.idleMs * RENEW_AFTER));
    const dueBefore = later(now, this.idleMs * (1 - RENEW_AFTER));
    return this.context.db.read(async (reader) => {
      const { rows } = await reader.load({ rows: rowsWhere(sessions, sessions.tokenHash, hashes) });
      const live = rows.filter((session) => session.expiresAt > now);
      const due = live.filter((session) => session.expiresAt < dueBefore).map((session) => session.id);
      if (due.length > 0) await reader.query(RENEW, [due, later(now, this.idleMs), now]);
      for (const session of live) {
        if (session.expiresAt < dueBefore) session.expiresAt = later(now, this.idleMs);
        this.trusted.set(session.tokenHash, { session, until });
      }
      return new Map(rows.map((session) => [session.tokenHash, session]));
    });
  }
}
