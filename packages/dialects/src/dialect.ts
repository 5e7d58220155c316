import type { Refusal } from '@banca/contracts/codes';
import type { TransactionKind } from '@banca/contracts/wallet-transaction';
import type { z } from 'zod';
import type { SignatureScheme } from './signatures.ts';

/** Whose money a call is about. `token` is the operator's, from the launch call. */
export interface Player {
  playerId: string;
  currency: string;
  game: string;
  token: string | null;
}

export interface Movement extends Player {
  kind: TransactionKind;
  transactionId: string;
  /** The debit that a rollback undoes, or that a win or a close is for. */
  referenceId: string | null;
  roundId: string;
  amountCents: number;
  closesRound: boolean;
  /** Set on a free round's debit of nothing, and on what refers to it. */
  grantId: string | null;
}

/** All that Banca ever asks of an operator's wallet. */
export type WalletRequest = (Player & { kind: 'balance' }) | Movement;

export type Reason =
  | 'insufficient_funds'
  | 'limit_reached'
  | 'player_disabled'
  | 'game_disabled'
  | 'token_expired'
  | 'token_unknown'
  | 'bad_signature'
  | 'conflict'
  | 'rolled_back'
  | 'not_found'
  | 'other';

/** `refused` is only for a reply which proves that no money moved. Anything less is `unknown`. */
export type Outcome =
  | { status: 'confirmed'; balanceCents: number | null }
  | { status: 'refused'; reason: Reason; detail: string; wantsRollback?: boolean }
  | { status: 'unknown'; detail: string };

/** One HTTP call, and how to read the JSON that comes back. */
export interface Call {
  path: string;
  body: Record<string, unknown>;
  read(httpStatus: number, reply: unknown): Outcome;
}

export interface Launch {
  game: string;
  language?: string | null;
  returnUrl?: string | null;
  depositUrl?: string | null;
}

/** A bet that free rounds can be given for. */
export interface FreeBet {
  id: string;
  game: string;
  currency: string;
  /** Null if the operator chooses among the title's stakes. */
  stakeCents: number | null;
  /** The title's own fields of the bet. */
  fields: Record<string, unknown>;
}

export interface ListedGame {
  game: string;
  name: string;
  category: string;
  imageUrl: string;
  enabled: boolean;
}

/** What the gateway does for one operator whose signature it has checked. Each throws a refusal as `Refused`. */
export interface GameServer {
  launch(launch: Launch & Player): Promise<string>;
  /** In the operator's first currency, unless it has the one named. A player who is named and excluded is refused. */
  launchDemo(launch: Launch & { currency?: string | null; playerId?: string | null }): Promise<string>;
  games(): Promise<ListedGame[]>;
  replayUrl(wanted: { roundId?: string | null; transactionId?: string | null }): Promise<string>;
  /** Without those of a title that is down. */
  freeBets(): Promise<FreeBet[]>;
  freeBet(id: string): Promise<FreeBet | undefined>;
  /** Returns the grant's id. It is safe to repeat under one `key`. */
  grant(
    key: string,
    grant: { playerId: string; bet: FreeBet; stakeCents: number; count: number; expiresAt: string },
  ): Promise<string>;
  cancelGrant(playerId: string, grantId: string): Promise<void>;
  /** Small documents that a dialect keeps for the operator. The first one saved under an id stays. */
  records: {
    save<T extends object>(kind: string, id: string, value: T): Promise<T>;
    list<T>(kind: string, id?: string): Promise<T[]>;
  };
  now(): string;
}

export interface LaunchRoute<Body = unknown> {
  /** Fields that it does not name are dropped unread. */
  body: z.ZodType<Body>;
  answer(body: Body, server: GameServer): Promise<unknown>;
}

export function launchRoute<Body>(body: z.ZodType<Body>, answer: LaunchRoute<Body>['answer']): LaunchRoute {
  return { body, answer };
}

/** One seamless-wallet protocol: the calls that Banca makes, and those that it serves. */
export interface Dialect {
  signatureHeader: string;
  signatures: SignatureScheme;
  /** Whether the wallet knows a player only by the token of a launch. */
  needsToken: boolean;
  /** Undefined if the protocol has nothing to say of this. */
  call(request: WalletRequest): Call | undefined;

  /** The field of a launch call that names the operator. */
  operatorField: string;
  /** By path. */
  routes: Record<string, LaunchRoute>;
  failure(refusal: Refusal): { status: number; body: object };
}
