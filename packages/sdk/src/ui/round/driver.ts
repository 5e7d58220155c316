import type { Action, AnyBet, Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call, codeOf, Refused } from '../api/client.ts';
import { randomHex } from '../api/random.ts';
import { freezeBalance, refreshBalance, showBalanceAfter, showBalanceBeforeWin } from '../session/balance.ts';
import { ensureOwnSeed } from '../session/own-seed.ts';
import { type Note, play } from '../sound/synth.ts';
import { Store } from '../store.ts';
import { type Journal, journalOf, type Move } from './journal.ts';
import { outcomeOf } from './outcome.ts';
import { prefersCalm, Timeline } from './timeline.ts';

/** How soon the page learns that an offer expired, or was answered in another window. */
const OFFER_POLL_MS = 3000;
const PENDING_POLL_MS = 500;

/** Where a showing begins: at the bet, or at the offer that the player has already seen. */
export type From = 'start' | 'offer';

/** A title's part: it draws what the server recorded, and decides nothing. */
export interface Presenter {
  present(round: Round, from: From, timeline: Timeline): Promise<void>;
  readonly fanfare: readonly Note[];
}

export interface PlayState {
  phase: 'loading' | 'idle' | 'sending' | 'showing' | 'offer';
  /** The round on screen, once it has been shown. Nothing can read a result here too early. */
  round: Round | null;
  /** False for a round that was only put back on screen, which is not celebrated again. */
  fresh: boolean;
  stakeInPlayCents: number | null;
  error: unknown;
}

/** Takes one title's rounds from the bet to the end of their showing, through reloads and lost connections. */
export class RoundDriver {
  readonly state = new Store<PlayState>({
    phase: 'loading',
    round: null,
    fresh: false,
    stakeInPlayCents: null,
    error: null,
  });
  private readonly leaving = new AbortController();
  private readonly signal = this.leaving.signal;
  private readonly journal: Journal;
  private timeline: Timeline | null = null;
  private poll: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly playerId: string,
    private readonly game: string,
    private readonly presenter: Presenter,
  ) {
    this.journal = journalOf(playerId, game);
  }

  resume(): void {
    this.run(async () => {
      const unfinished = this.journal.read();
      if (unfinished) return this.send(unfinished);
      const latest = await this.latestRound();
      if (latest?.status === 'pending') return this.show(await this.fetchRound(latest.roundId), 'start');
      refreshBalance();
      if (latest) await this.restore(latest);
    });
  }

  replay(round: Round): void {
    this.run(async () => {
      await this.animate(round, 'start');
      this.conclude(round);
    });
  }

  bet(bet: AnyBet): void {
    if (this.state.get().phase !== 'idle') return;
    this.update({ phase: 'sending', error: null, fresh: false });
    this.run(async () => {
      await ensureOwnSeed(this.playerId);
      this.signal.throwIfAborted();
      await this.send({ idempotencyKey: randomHex(), roundId: null, body: { game: this.game, ...bet } });
    });
  }

  act(action: Action): void {
    const { phase, round } = this.state.get();
    if (phase !== 'offer' || !round) return;
    this.update({ phase: 'sending', error: null });
    this.run(() => this.send({ idempotencyKey: randomHex(), roundId: round.roundId, body: action }));
  }

  skip(): void {
    this.timeline?.skip();
  }

  dismissError(): void {
    this.update({ error: null });
  }

  /** An unanswered move stays in the journal, to be sent again on return. */
  leave(): void {
    this.leaving.abort();
    clearTimeout(this.poll);
    this.skip();
  }

  private update(change: Partial<PlayState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  private run(task: () => Promise<void>): void {
    clearTimeout(this.poll);
    void task()
      .catch((error: unknown) => this.update({ error }))
      .then(() => this.rest());
  }

  private rest(): void {
    if (this.signal.aborted) return;
    const { round } = this.state.get();
    const open = round?.status === 'awaiting_action';
    this.update(
      open
        ? { phase: 'offer', stakeInPlayCents: round.stakeCents }
        : { phase: 'idle', stakeInPlayCents: null },
    );
    if (open) this.poll = setTimeout(() => void this.watchOffer(round), OFFER_POLL_MS);
  }

  private async watchOffer(shown: Round): Promise<void> {
    const now = await this.fetchRound(shown.roundId).catch(() => shown);
    const { phase, round } = this.state.get();
    if (phase !== 'offer' || round !== shown) return;
    this.run(async () => {
      if (now.status !== shown.status) await this.show(now, 'offer');
    });
  }

  private async send(move: Move): Promise<void> {
    const { roundId, body, idempotencyKey } = move;
    const request = { body, idempotencyKey, signal: this.signal };
    this.journal.write(move);
    freezeBalance();
    let round: Round;
    try {
      round = await (roundId === null
        ? call(PUBLIC_ROUTES.bet, request)
        : call(PUBLIC_ROUTES.act, { ...request, params: { roundId } }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return this.recover(move, error);
    }
    await this.show(round, roundId === null ? 'start' : 'offer');
    this.journal.write(null);
  }

  /** A refusal can mean that the screen is behind the server, so the round that it concerns is read again. */
  private async recover(move: Move, error: Refused): Promise<void> {
    this.journal.write(null);
    this.update({ error });
    const roundId = move.roundId ?? (codeOf(error) === 'ROUND_OPEN' ? error.refusal.roundId : undefined);
    const round = roundId ? await this.fetchRound(roundId) : await this.latestRound();
    if (round?.status === 'settled' && roundId) return this.show(round, move.roundId ? 'offer' : 'start');
    refreshBalance();
    if (round) await this.restore(round);
  }

  private async latestRound(): Promise<Round | undefined> {
    const query = { game: this.game, limit: 20 };
    const { rounds } = await call(PUBLIC_ROUTES.history, { query, signal: this.signal });
    return rounds.find((round) => round.status !== 'refused');
  }

  private async fetchRound(roundId: string): Promise<Round> {
    for (;;) {
      const round = await call(PUBLIC_ROUTES.round, { params: { roundId }, signal: this.signal });
      if (round.refusal) throw new Refused(round.refusal);
      if (round.status !== 'pending') return round;
      await new Promise((resolve) => setTimeout(resolve, PENDING_POLL_MS));
    }
  }

  private async restore(round: Round): Promise<void> {
    if (round.result === null) return;
    const instant = new Timeline(true);
    instant.skip();
    await this.presenter.present(round, 'start', instant);
    this.update({ round, fresh: false });
  }

  private async show(answer: Round, from: From): Promise<void> {
    const round = answer.status === 'pending' ? await this.fetchRound(answer.roundId) : answer;
    showBalanceBeforeWin(round);
    await this.animate(round, from);
    if (!this.signal.aborted) showBalanceAfter(round);
    if (!this.signal.aborted) refreshBalance();
    this.conclude(round);
  }

  private async animate(round: Round, from: From): Promise<void> {
    this.update({ phase: 'showing', round: null, fresh: false, stakeInPlayCents: round.stakeCents });
    this.timeline = new Timeline(prefersCalm());
    await this.presenter.present(round, from, this.timeline);
  }

  private conclude(round: Round): void {
    this.update({ round, fresh: true });
    if (!this.signal.aborted && outcomeOf(round) === 'win') play(this.presenter.fanfare);
  }
}
