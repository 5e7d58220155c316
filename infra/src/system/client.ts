import { randomUUID } from 'node:crypto';
import type { Balance, Rotation } from '@banca/contracts/account';
import type { Action, AnyBet, Round, VerificationRecord } from '@banca/contracts/round';
import type { Parsed, Route } from '@banca/contracts/route';
import { PUBLIC_ROUTES, type Session } from '@banca/contracts/routes/public';
import { type PeerCall, pathOf } from '@banca/runtime/http/peers';

export interface Reply {
  status: number;
  headers: Headers;
  /** The parsed JSON: a round, a problem document, or whatever the route gives. */
  body: Record<string, unknown>;
}

/** One caller of the public API. `send` gives any reply; `call` insists on success and checks it against the contract. */
export class Caller {
  readonly url: string;
  readonly token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.token = token;
  }

  async send(method: string, path: string, body?: unknown, requestId: string = randomUUID()): Promise<Reply> {
    const headers: Record<string, string> = {
      'content-type': 'application/json',
      'idempotency-key': requestId,
    };
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: (text ? JSON.parse(text) : {}) as Reply['body'],
    };
  }

  async call<R extends Route>(
    route: R,
    { params, query, body, requestId }: PeerCall<R> = {},
  ): Promise<Parsed<R, 'reply'>> {
    const reply = await this.send(route.method, pathOf(route, params, query), body, requestId);
    if (reply.status >= 300 || reply.status === 202)
      throw new Error(`${route.method} ${route.path} answered ${reply.status} ${JSON.stringify(reply.body)}`);
    return route.reply?.parse(reply.body) as Parsed<R, 'reply'>;
  }
}

export class Player extends Caller {
  readonly playerId: string;
  readonly session: Session;

  constructor(url: string, playerId: string, session: Session) {
    super(url, session.token);
    this.playerId = playerId;
    this.session = session;
  }

  bet(body: AnyBet & { game: string }, requestId?: string): Promise<Round> {
    return this.call(PUBLIC_ROUTES.bet, { body, requestId });
  }

  act(roundId: string, action: Action, requestId?: string): Promise<Round> {
    return this.call(PUBLIC_ROUTES.act, { params: { roundId }, body: action, requestId });
  }

  /** Bets, and takes the first offer if there is one. */
  async play(body: AnyBet & { game: string }): Promise<Round> {
    const round = await this.bet(body);
    return round.offers[0] ? this.act(round.roundId, round.offers[0].action) : round;
  }

  round(roundId: string): Promise<Round> {
    return this.call(PUBLIC_ROUTES.round, { params: { roundId } });
  }

  balance(): Promise<Balance> {
    return this.call(PUBLIC_ROUTES.balance);
  }

  async rotate(clientSeed: string = randomUUID()): Promise<Rotation> {
    const { nextServerSeedHash } = await this.call(PUBLIC_ROUTES.seed);
    return this.call(PUBLIC_ROUTES.rotate, { body: { clientSeed, nextServerSeedHash } });
  }

  record(roundId: string): Promise<VerificationRecord> {
    return this.call(PUBLIC_ROUTES.verification, { params: { roundId } });
  }
}

export class Operator extends Caller {
  constructor({ url, operatorKey }: { url: string; operatorKey: string }) {
    super(url, operatorKey);
  }

  async deposit(playerId: string, amountCents: number): Promise<void> {
    await this.call(PUBLIC_ROUTES.deposit, { params: { playerId }, body: { amountCents } });
  }

  /** A session for a new player, or a named one, after a deposit. */
  async player(depositCents: number, playerId = `player-${randomUUID()}`): Promise<Player> {
    if (depositCents > 0) await this.deposit(playerId, depositCents);
    return new Player(
      this.url,
      playerId,
      await this.call(PUBLIC_ROUTES.createSession, { body: { playerId } }),
    );
  }
}
