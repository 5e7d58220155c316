import { hash } from 'node:crypto';
import { accountOf } from '@banca/contracts/account-id';
import type { Action, Round } from '@banca/contracts/round';
import { canonicalJson } from '@banca/sdk/canonical';

const MAX_PROBLEMS = 50;

export const EVENTS = [
  'flip',
  'cyber-sampa',
  'besouro-turbo',
  'refusedBets',
  'holds',
  'nudges',
  'zBalls',
  'zBallsShortOfFunds',
  'expiries',
  'abandonedRounds',
  'rotations',
  'verifications',
  'deposits',
  'withdrawals',
  'retries',
  'freeRounds',
  'freeRoundsRefused',
  'cancelledGrants',
  'demoRounds',
  'otherCurrencyRounds',
] as const;
export type Event = (typeof EVENTS)[number];

/** What a client has heard of one bet. */
export interface Told {
  playerId: string;
  /** `unknown` until any answer comes; `absent` once the server has said that it never got the bet. */
  status: 'unknown' | 'open' | 'settled' | 'refused' | 'absent';
  wageredCents: number;
  winCents: number;
  /** The refusal's code, or a hash of the whole settled round. */
  finalWord?: string;
  fairness?: string;
  /** The grant that the bet named. */
  grantId?: string;
  /** The action that was answered with success. */
  accepted?: string;
  /** The player's action as the settled round lists it. */
  listed?: string;
}

/** All that clients were told, kept apart from the servers, and each time that one answer went against another. */
export class Journal {
  readonly rounds = new Map<string, Told>();
  /** By transfer id; withdrawals are negative. */
  readonly transfers = new Map<string, { playerId: string; cents: number }>();
  /** What each demo began with. */
  readonly playMoney = new Map<string, number>();
  readonly problems: string[] = [];
  readonly events = Object.fromEntries(EVENTS.map((event) => [event, 0])) as Record<Event, number>;
  /** Accounts at an operator's own wallet, and the rounds of theirs that were shown before their win was paid. */
  readonly outsideAccounts = new Set<string>();
  readonly delayedWins = new Set<string>();
  settledRounds = 0;
  expiredBets = 0;

  count(event: Event): void {
    this.events[event]++;
  }

  broken(problem: string): void {
    if (this.problems.length < MAX_PROBLEMS) this.problems.push(problem);
  }

  placed(roundId: string, playerId: string, grantId?: string): void {
    this.rounds.set(roundId, { playerId, grantId, status: 'unknown', wageredCents: 0, winCents: 0 });
  }

  of(roundId: string): Told {
    const told = this.rounds.get(roundId);
    if (!told) throw new Error(`an answer names round ${roundId}, which nobody asked for`);
    return told;
  }

  refused(roundId: string, code: string): void {
    const told = this.of(roundId);
    if (told.status === 'unknown') {
      Object.assign(told, { status: 'refused', finalWord: code });
      this.count('refusedBets');
      if (code === 'BET_EXPIRED') this.expiredBets++;
      if (code.startsWith('GRANT_')) this.count('freeRoundsRefused');
    } else if (told.finalWord !== code)
      this.broken(`round ${roundId} was ${told.status}, then refused with ${code}`);
  }

  accepted(roundId: string, action: Action): void {
    const told = this.of(roundId);
    if (told.accepted) this.broken(`round ${roundId} accepted two actions`);
    told.accepted = canonicalJson(action);
  }

  shown(round: Round): void {
    const { roundId, status, fairness, wageredCents, winCents } = round;
    if (round.refusal) return this.refused(roundId, round.refusal.code);
    if (!fairness) return;
    const told = this.of(roundId);
    if (told.status === 'refused') return this.broken(`round ${roundId} was refused, then ${status}`);
    const roll = `${fairness.serverSeedHash.slice(0, 16)} ${fairness.nonce}`;
    told.fairness ??= roll;
    if (told.fairness !== roll) this.broken(`round ${roundId} was shown with two rolls`);
    // A slow answer to an earlier try may show the round as it was.
    if (told.status === 'unknown') told.status = 'open';
    if (status !== 'settled') return;

    if (round.paidAt === null) this.delayedWins.add(roundId);
    // At an operator's own wallet, these two change when a delayed win is paid.
    const fixed = this.outsideAccounts.has(told.playerId)
      ? { ...round, paidAt: null, balanceCents: null }
      : round;
    const finalWord = hash('sha1', canonicalJson(fixed), 'base64');
    if (told.status === 'settled') {
      if (told.finalWord !== finalWord) this.broken(`round ${roundId} was shown settled in two ways`);
      return;
    }
    const chosen = round.actions.find(({ by }) => by === 'player');
    const listed = chosen && canonicalJson(chosen.action);
    Object.assign(told, { status, wageredCents, winCents, finalWord, listed });
    this.settledRounds++;
    this.count(round.game as Event);
    const boughtCents = round.actions.reduce((sum, { costCents }) => sum + costCents, 0);
    if (round.grantId !== told.grantId || Boolean(told.grantId) !== (wageredCents === boughtCents))
      this.broken(
        `round ${roundId} named grant ${told.grantId}, but shows ${round.grantId} and cost ${wageredCents}`,
      );
    if (round.grantId) this.count('freeRounds');
    if (accountOf(told.playerId).demo) this.count('demoRounds');
    else if (round.currency !== 'BRL') this.count('otherCurrencyRounds');
    if (round.actions.some(({ by }) => by === 'expiry')) this.count('expiries');
    if (chosen?.action.type === 'nudge') this.count('nudges');
    if (chosen?.action.type === 'zball') this.count('zBalls');
  }
}
