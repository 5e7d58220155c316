import type { Balance, Rotation, SeedState } from '@banca/contracts/account';
import { accountOf } from '@banca/contracts/account-id';
import type { Grant } from '@banca/contracts/grant';
import type { AnyBet, Offer, Round } from '@banca/contracts/round';
import { roundIdOf } from '@banca/runtime/ids';
import type { CrowdCasino } from './casino.ts';
import type { Client, Reply, Request } from './client.ts';
import type { Dice } from './dice.ts';
import type { Journal, Told } from './journal.ts';
import { type Game, GAMES, verifyRecord } from '../system/titles.ts';

const BET_REFUSALS = ['INSUFFICIENT_FUNDS', 'ROUND_OPEN', 'STALE_QUOTE', 'BET_EXPIRED'];
const ACTION_REFUSALS = ['INSUFFICIENT_FUNDS', 'OFFER_EXPIRED', 'ACTION_ALREADY_TAKEN'];
const GRANT_REFUSALS = ['GRANT_USED_UP', 'GRANT_CANCELLED', 'GRANT_EXPIRED'];
const STAKES_CENTS = [100, 500];

export interface Table {
  client: Client;
  journal: Journal;
  operatorKey: string;
  /** A key of the player's own operator. */
  platformKey(): Promise<string>;
  /** Of the player's currency. */
  scale: number;
  cases: readonly { id: string; priceCents: number }[];
  /** Scales how often a player does something awkward; at 1, about every other round. */
  mischief: number;
  /** For a player whose money is at an operator's own wallet. */
  outside?: CrowdCasino;
}

interface Quotes {
  basisRoundId: string | null;
  quotes: { holds: number[]; costCents: number }[];
}

/** One player, who bets on every title, hammers keys, races offers, runs out of money and walks away. */
export class Gambler {
  readonly playerId: string;
  /** A demo that has run out of play money, and can get no more. */
  isBroke = false;
  private readonly table: Table;
  private readonly dice: Dice;
  private readonly path: string;
  private readonly isDemo: boolean;
  private readonly grantIds: string[] = [];
  private token = '';
  private keys = 0;
  private lastSettled: Round | undefined;

  constructor(table: Table, playerId: string, dice: Dice) {
    this.table = table;
    this.playerId = playerId;
    this.dice = dice;
    this.path = `/v1/players/${accountOf(playerId).playerId}`;
    this.isDemo = accountOf(playerId).demo;
  }

  private sometimes(probability: number): boolean {
    return this.dice.chance(probability * this.table.mischief);
  }

  private post(path: string, body: object, token = this.token): Request {
    return { method: 'POST', path, body, token, key: `key-${this.keys++}` };
  }

  private read<Body>(path: string): Promise<Body> {
    return this.table.client.get<Body>({ method: 'GET', path, token: this.token });
  }

  private ask(request: Request, refusals: readonly string[]): Promise<Reply> {
    const { client, outside } = this.table;
    return client.ask(request, outside ? [...refusals, 'WALLET_UNAVAILABLE'] : refusals);
  }

  /** Now and then the request goes several times at once. */
  private askAll(request: Request, refusals: readonly string[]): Promise<[Reply, ...Reply[]]> {
    const ask = (): Promise<Reply> => this.ask(request, refusals);
    return Promise.all([ask(), ...Array.from({ length: this.sometimes(0.15) ? 2 : 0 }, ask)]);
  }

  async arrive(depositCents: number): Promise<void> {
    const { client, operatorKey, outside } = this.table;
    const request = this.post('/v1/sessions', { playerId: accountOf(this.playerId).playerId }, operatorKey);
    this.token = outside
      ? await outside.launch(client, operatorKey, this.playerId)
      : (await client.get<{ token: string }>(request)).token;
    await this.transfer(depositCents);
  }

  async arriveAsDemo(token: string): Promise<void> {
    this.token = token;
    this.table.journal.playMoney.set(this.playerId, (await this.balance()).balanceCents);
  }

  async balance(): Promise<Balance> {
    const { world } = this.table.client;
    for (const deadline = world.now() + world.patienceMs; world.now() < deadline; await world.sleep(500)) {
      const { status, body } = await this.ask({ method: 'GET', path: '/v1/balance', token: this.token }, []);
      if (status < 300) return body as Balance;
    }
    throw new Error("the operator's wallet never gave a balance");
  }

  /** A withdrawal when negative. */
  private async transfer(cents: number): Promise<void> {
    if (cents === 0 || this.isDemo) return;
    const { journal, operatorKey, outside } = this.table;
    if (outside) return outside.transfer(this.playerId, cents);
    const kind = cents > 0 ? 'deposits' : 'withdrawals';
    const path = `${this.path}/${kind}`;
    const request = this.post(path, { amountCents: Math.abs(cents) }, operatorKey);
    const replies = await this.askAll(request, cents > 0 ? [] : ['INSUFFICIENT_FUNDS']);
    const [{ status, body }] = replies;
    if (replies.some((other) => JSON.stringify(other.body) !== JSON.stringify(body)))
      journal.broken(`${path} ${request.key} was answered in two ways`);
    if (status >= 300) return;
    journal.transfers.set(String(body.transferId), { playerId: this.playerId, cents });
    journal.count(kind);
  }

  private async withdrawDownTo(leftCents: number): Promise<void> {
    await this.transfer(Math.min(0, leftCents - (await this.balance()).balanceCents));
  }

  private async chooseBet(game: Game, mayHold = true): Promise<AnyBet> {
    const { scale } = this.table;
    if (game === 'flip') {
      const { id, priceCents } = this.dice.pick(this.table.cases);
      return { caseId: id, stakeCents: priceCents * scale };
    }
    const stakeCents = this.dice.pick(STAKES_CENTS) * scale;
    if (game !== 'cyber-sampa' || !mayHold || !this.dice.chance(0.25)) return { stakeCents };
    const { basisRoundId, quotes } = await this.read<Quotes>(
      `/v1/games/${game}/quotes?stakeCents=${stakeCents}`,
    );
    if (quotes.length === 0) return { stakeCents };
    const { holds, costCents } = this.dice.pick(quotes);
    return { stakeCents, basisRoundId, holds, costCents };
  }

  private hear(roundId: string, { status, body }: Reply): void {
    if (status >= 300) return this.table.journal.refused(roundId, String(body.code));
    const round = body as Round;
    this.table.journal.shown(round);
    if (round.status === 'settled') this.lastSettled = round;
  }

  /** Plays one round, as a rule to its end. True if the bet was accepted. */
  async play(game: Game, grant?: Grant): Promise<boolean> {
    const { client, journal } = this.table;
    const bet = grant ? { ...grant.bet, grantId: grant.grantId } : await this.chooseBet(game);
    const request = this.post('/v1/rounds', { game, ...bet });
    const roundId = roundIdOf(this.playerId, game, request.key ?? '');
    journal.placed(roundId, this.playerId, grant?.grantId);
    if (this.sometimes(0.04)) {
      journal.count('abandonedRounds');
      await client.tryOnce(request);
      return false;
    }

    const ended = this.lastSettled?.roundId;
    const replies = await this.askAll(request, grant ? [...BET_REFUSALS, ...GRANT_REFUSALS] : BET_REFUSALS);
    for (const reply of replies) this.hear(roundId, reply);
    const [{ status, body }] = replies;
    if (body.code === 'ROUND_OPEN' && body.roundId === ended)
      journal.broken(`round ${roundId} was refused because of round ${ended}, which had been shown settled`);
    if (body.code === 'INSUFFICIENT_FUNDS') {
      this.isBroke = this.isDemo;
      await this.transfer(500 + this.dice.below(20_000));
      this.hear(roundId, await this.ask(request, BET_REFUSALS));
    }
    if (status >= 300) return false;
    if ('holds' in bet) journal.count('holds');
    if (body.status === 'awaiting_action') await this.answer(body as Round);
    return true;
  }

  /** Returns the refusal's code, if there is one. */
  private async act(roundId: string, { action }: Offer): Promise<unknown> {
    const { journal } = this.table;
    const replies = await this.askAll(this.post(`/v1/rounds/${roundId}/actions`, action), ACTION_REFUSALS);
    const [{ status, body }] = replies;
    if (replies.some((other) => other.body.code !== body.code))
      journal.broken(`an action on round ${roundId} was answered in two ways`);
    if (status < 300) journal.accepted(roundId, action);
    for (const reply of replies) if (reply.status < 300) this.hear(roundId, reply);
    return body.code;
  }

  private async answer({ roundId, offers, offerExpiresAt }: Round): Promise<void> {
    const { client, journal } = this.table;
    if (this.sometimes(0.1)) return journal.count('abandonedRounds');
    if (this.sometimes(0.15) && (await this.rotate())) {
      const { status } = await this.read<Round>(`/v1/rounds/${roundId}`);
      if (status !== 'settled')
        journal.broken(`the seed of round ${roundId} was revealed while it was ${status}`);
    }
    const offer = this.dice.chance(0.8) ? (offers[0] ?? this.dice.pick(offers)) : this.dice.pick(offers);
    if (offer.costCents > 0 && this.sometimes(0.25)) await this.withdrawDownTo(offer.costCents - 1);
    if (this.sometimes(0.25)) {
      const untilExpiryMs = Date.parse(offerExpiresAt ?? '') - client.world.now();
      await client.world.sleep(Math.max(0, untilExpiryMs - this.dice.below(150)));
    }
    const rivals = this.sometimes(0.3) ? [this.dice.pick(offers)] : [];
    const codes = await Promise.all([offer, ...rivals].map((each) => this.act(roundId, each)));
    if (!codes.includes('INSUFFICIENT_FUNDS')) return;
    journal.count('zBallsShortOfFunds');
    await this.transfer(offer.costCents + this.dice.below(5000));
    await this.act(roundId, offer);
  }

  /** True if the seed was revealed. A round played under it must then verify. */
  private async rotate(): Promise<boolean> {
    const { client, journal } = this.table;
    const { nextServerSeedHash } = await this.read<SeedState>('/v1/seed');
    const request = this.post('/v1/seed/rotation', { clientSeed: `seed ${this.keys}`, nextServerSeedHash });
    const { status, body } = await client.ask(request, ['ROUND_OPEN', 'STALE_SEED_HASH']);
    if (status >= 300) return false;
    journal.count('rotations');
    const round = this.lastSettled;
    if (round?.fairness?.serverSeedHash !== (body as Rotation).revealed.serverSeedHash) return true;
    const { allValid, checks } = verifyRecord(await this.read(`/v1/rounds/${round.roundId}/verification`));
    journal.count('verifications');
    if (!allValid) journal.broken(`round ${round.roundId} does not verify: ${JSON.stringify(checks)}`);
    return true;
  }

  /** Gets two free rounds and asks for more, some at once, while they may be cancelled or expire. */
  private async playFree(game: Game): Promise<void> {
    const { client, journal } = this.table;
    const key = await this.table.platformKey();
    const expiresAt = new Date(client.world.now() + this.dice.pick([5000, 600_000, 600_000])).toISOString();
    const terms = { game, ...(await this.chooseBet(game, false)), count: 2, expiresAt };
    const replies = await this.askAll(this.post(`${this.path}/grants`, terms, key), ['INVALID_REQUEST']);
    const [{ status, body }] = replies;
    if (new Set(replies.flatMap((reply) => reply.body.grantId ?? [])).size > 1)
      journal.broken(`one key gave ${this.playerId} two grants`);
    // It may have expired before it was made.
    if (status >= 300) return;
    const grant = body as Grant;
    this.grantIds.push(grant.grantId);
    const cancel = async (): Promise<void> => {
      await client.get({ method: 'DELETE', path: `${this.path}/grants/${grant.grantId}`, token: key });
      journal.count('cancelledGrants');
    };
    await this.play(game, grant);
    await Promise.all([this.play(game, grant), this.dice.chance(0.3) ? cancel() : this.play(game, grant)]);
    await this.play(game, grant);
  }

  /** At rest: each grant has given exactly the rounds that were shown, and no more than its count. */
  async checkGrants(rounds: readonly Told[]): Promise<void> {
    const { journal } = this.table;
    for (const id of this.grantIds) {
      const { count, played, winCents } = await this.read<Grant>(`/v1/grants/${id}`);
      const told = rounds.filter(({ grantId, status }) => grantId === id && status === 'settled');
      const wonCents = told.reduce((sum, round) => sum + round.winCents, 0);
      if (played !== told.length || played > count || winCents !== wonCents)
        journal.broken(
          `grant ${id} counts ${played} rounds and ${winCents} won, but ${told.length} were shown, with ${wonCents}`,
        );
    }
  }

  async takeTurn(): Promise<void> {
    const game = this.dice.pick(GAMES);
    if (!this.isDemo && this.sometimes(0.1)) return this.playFree(game);
    const percent = this.sometimes(0.23) ? this.dice.below(23) : 100;
    if (percent < 5) {
      // Funds for about one bet, and bets on every title at once.
      await this.withdrawDownTo(500);
      await Promise.all(GAMES.map((each) => this.play(each)));
    } else if (percent < 13) await Promise.all([this.play(game), this.rotate()]);
    else if (percent < 20) await Promise.all([this.play(game), this.transfer(this.dice.below(8000) - 4000)]);
    else if (percent < 23) await Promise.all([this.play(game), this.play(game)]);
    else if (!(await this.play(game))) await this.table.client.world.sleep(200);
  }

  /** Reads a round whose end the player did not stay for. */
  async lookUp(roundId: string): Promise<void> {
    const { client, journal } = this.table;
    const request: Request = { method: 'GET', path: `/v1/rounds/${roundId}`, token: this.token };
    const reply = await client.ask(request, ['ROUND_NOT_FOUND']);
    const told = journal.of(roundId);
    if (reply.status < 300) this.hear(roundId, reply);
    else if (told.status === 'unknown') told.status = 'absent';
  }
}
