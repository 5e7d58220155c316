import { newDeploymentSecrets } from '@banca/local/secrets';
import type { Round } from '@banca/contracts/round';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import type { Topic } from '@banca/contracts/topics';
import type { Env } from '@banca/runtime/config';
import { newPglite } from '@banca/local/pglite';
import { startSystem } from '../stored-data/system.ts';
import { buyTicket, type Inside } from '../system/besouro-tickets.ts';
import type { Operator, Player, Reply } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';

/** A deployment whose clock a test sets, and whose messages it can lose. */
export interface Deployment extends Inside {
  operator: Operator;
  /** To a time in São Paulo, as `2026-03-10 23:55`. The clock runs on from there. */
  moveTo(localTime: string): void;
  /** Loses what is published on a topic, until the result is called. */
  lose(topic: Topic): () => void;
  stop(): Promise<void>;
}

/** Offers outlast a move past midnight, a stalled round waits to be driven, and no kind of ticket runs out. */
export const SETTINGS = {
  BANCA_OFFER_TTL_SECONDS: '86400',
  BANCA_BET_TTL_SECONDS: '86400',
  BANCA_STALL_SECONDS: '3600',
  BANCA_BESOURO_TURBO_TABLE: 'production',
};

export function instantOf(localTime: string): number {
  return Date.parse(`${localTime.replace(' ', 'T')}-03:00`);
}

export async function startDeployment(settings: Env = {}): Promise<Deployment> {
  const database = await newPglite();
  const env = { ...newDeploymentSecrets(TITLES), ...SETTINGS, ...settings };
  const lost = new Set<string>();
  const system = await startSystem({
    database,
    env,
    startAt: '2026-01-01T12:00:00Z',
    delivers: ({ topic }) => !lost.has(topic),
  });
  return {
    database,
    env,
    operator: system.operator,
    moveTo: (localTime) => system.skip(instantOf(localTime) - Date.parse(system.now())),
    lose(topic) {
      lost.add(topic);
      return () => void lost.delete(topic);
    },
    stop: () => system.stop().then(() => database.close()),
  };
}

/** A session lapses as the clock moves, so each step opens its own. */
export function sessionOf({ operator }: Deployment, playerId: string): Promise<Player> {
  return operator.player(0, playerId);
}

/** Buys a ticket whose cards pay this many stakes. */
export async function ticket(
  deployment: Deployment,
  playerId: string,
  stakeCents: number,
  cardsMultiple = 0,
): Promise<Round> {
  return buyTicket(deployment, await sessionOf(deployment, playerId), stakeCents, { cardsMultiple });
}

/** Buys a ticket for R$ 1 that wins nothing, and offers a Linha of R$ 10 for R$ 8. */
export async function offeredTicket(deployment: Deployment, playerId: string): Promise<Round> {
  return buyTicket(deployment, await sessionOf(deployment, playerId), 100, {
    cardsMultiple: 0,
    zBallPattern: 'linha',
  });
}

/** Answers an offer, and gives the round's status or the refusal's code. */
export async function answer(
  deployment: Deployment,
  playerId: string,
  { roundId, offers }: Round,
  type: 'zball' | 'decline',
): Promise<unknown> {
  const action = offers.find((offer) => offer.action.type === type)?.action;
  const { body } = await (await sessionOf(deployment, playerId)).send(
    'POST',
    `/v1/rounds/${roundId}/actions`,
    action,
  );
  return body.code ?? body.status;
}

/** The code that a bet is refused with, or undefined if it is taken. */
export async function refusalOf(deployment: Deployment, playerId: string, bet: object): Promise<unknown> {
  return (await (await sessionOf(deployment, playerId)).send('POST', '/v1/rounds', bet)).body.code;
}

export async function moneyOf(
  { operator }: Deployment,
  playerId: string,
): Promise<[balance: number, held: number]> {
  const file = await operator.call(OPERATOR_ROUTES.playerFile, { params: { playerId } });
  return [file.balanceCents, file.reservedCents];
}

export async function upload(
  { url, token }: Operator,
  path: string,
  file: string | Buffer<ArrayBuffer>,
): Promise<Omit<Reply, 'headers'>> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'text/csv' };
  const response = await fetch(url + path, { method: 'POST', headers, body: file });
  return { status: response.status, body: (await response.json()) as Reply['body'] };
}

/** With its byte-order mark, if it has one. */
export async function csvAt({ url, token }: Operator, path: string): Promise<string> {
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${token}` } });
  return Buffer.from(await response.arrayBuffer()).toString();
}
