import type { GameInfo } from '@banca/contracts/catalogue';
import type { Action, AnyBet, Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call, Refused, type Request } from '../api/client.ts';
import { randomHex } from '../api/random.ts';
import { freezeBalance, refreshBalance, showBalanceAfter, showBalanceBeforeWin } from '../session/balance.ts';
import { ensureOwnSeed } from '../session/own-seed.ts';
import { play } from '../sound/synth.ts';
import { Store } from '../store.ts';
import { isPast, type Journal, journalOf, type Mark, markOf } from './journal.ts';
import { withOddsShown } from './odds-shown.ts';
import { outcomeOf } from './outcome.ts';
import { minRoundMs, playPhase, roundNews } from './play-news.ts';
import { type From, LOADING, type PlayState, type Presenter } from './play-state.ts';
import { prefersCalm, Timeline } from './timeline.ts';

/** How soon the page learns that an offer expired, or was answered in another window. */
const OFFER_POLL_MS = 3000;
const PENDING_POLL_MS = 500;
/** A tap is good for this long. A phone that wakes or reconnects later must not spend on it. */
const TAP_LIFE_MS = 60_000;

/** Takes one title's rounds from the bet to the end of their showing, through reloads and lost connections. */
export class RoundDriver {
  readonly state = new Store(LOADING);
  /** The title's entry that the screen is drawn from. */
  catalogue: Partial<GameInfo> = {};
  /** While the player is on free rounds: what every bet takes from the grant. */
  freeBet: AnyBet | null = null;
  private readonly leaving = new AbortController();
  private readonly signal = this.leaving.signal;
  private readonly journal: Journal;
  /** When the round in play has lasted the operator's minimum time. */
  private mayEndAt = 0;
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
    playPhase.set('loading');
    const unfinished = this.journal.read();
    this.run(() => this.catchUp(unfinished), unfinished);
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
    const request = this.request(withOddsShown({ game: this.game, ...bet, ...this.freeBet }, this.catalogue));
    this.run(async () => {
      await ensureOwnSeed(this.playerId);
      this.signal.throwIfAborted();
      await this.send(null, () => call(PUBLIC_ROUTES.bet, request));
    });
  }

  act(action: Action): void {
    const { phase, round } = this.state.get();
    if (phase !== 'offer' || !round) return;
    this.update({ phase: 'sending', error: null });
    const { roundId } = round;
    const request = { ...this.request(action), params: { roundId } };
    this.run(() => this.send(roundId, () => call(PUBLIC_ROUTES.act, request)));
  }

  skip(): void {
    this.timeline?.skip();
  }

  dismissError(): void {
    this.update({ error: null });
  }

  /** An unanswered move stays in the journal, to be looked up on return. */
  leave(): void {
    this.leaving.abort();
    playPhase.set(null);
    clearTimeout(this.poll);
    this.skip();
  }

  private update(change: Partial<PlayState>): void {
    this.state.set({ ...this.state.get(), ...change });
    if (!this.signal.aborted) playPhase.set(this.state.get().phase);
  }

  private request(body: unknown): Request {
    return { body, idempotencyKey: randomHex(), signal: this.signal, sendUntil: Date.now() + TAP_LIFE_MS };
  }

  private run(task: () => Promise<unknown>, unfinished: Mark | null = null): void {
    clearTimeout(this.poll);
    void task()
      .catch((error: unknown) => this.update({ error }))
      .then(() => this.rest(unfinished));
  }

  private rest(unfinished: Mark | null): void {
    if (this.signal.aborted) return;
    const { round } = this.state.get();
    const open = round?.status === 'awaiting_action';
    this.update(
      open
        ? { phase: 'offer', stakeInPlayCents: round.stakeCents }
        : { phase: 'idle', stakeInPlayCents: null },
    );
    // A bet sent just before a reload may reach its title after the page's first look.
    const missing = unfinished !== null && !(round && isPast(round, unfinished));
    if (open || missing) this.poll = setTimeout(() => void this.watch(round), OFFER_POLL_MS);
  }

  /** Shows what has happened without a tap here: an expiry, a void, or a move from another window. */
  private async watch(shown: Round | null): Promise<void> {
    const reading = shown?.status === 'awaiting_action' ? this.readRound(shown.roundId) : this.latestRound();
    const now = await reading.catch(() => shown);
    const { phase, round } = this.state.get();
    if ((phase !== 'offer' && phase !== 'idle') || round !== shown) return;
    this.run(async () => {
      if (now && (now.refusal || isPast(now, markOf(shown)))) await this.showSince(now, markOf(shown));
      // The server gives back the time that an outage took from an offer.
      else if (now && shown && now.offerExpiresAt !== shown.offerExpiresAt)
        this.update({ round: { ...shown, offerExpiresAt: now.offerExpiresAt } });
    });
  }

  /** Puts the title's latest round on screen, and tells whether it was played out as news. It only reads. */
  private async catchUp(unfinished: Mark | null): Promise<boolean> {
    const latest = await this.latestRound();
    const isNews =
      latest && (latest.status === 'pending' || (unfinished !== null && isPast(latest, unfinished)));
    if (isNews) await this.showSince(latest, unfinished ?? markOf(null));
    else {
      refreshBalance();
      if (latest) await this.restore(latest);
    }
    if (!this.signal.aborted) this.journal.write(null);
    return Boolean(isNews);
  }

  /** Sends a bet or, with `roundId`, an action. */
  private async send(roundId: string | null, move: () => Promise<Round>): Promise<void> {
    const mark = markOf(this.state.get().round);
    this.journal.write(mark);
    freezeBalance();
    const answer = await move().catch((error: unknown) => {
      if (error instanceof Refused) return error;
      throw error;
    });
    if (answer instanceof Refused) await this.recover(roundId, answer, mark);
    else await this.showSince(answer, mark);
    this.journal.write(null);
  }

  /** A refusal can mean that the screen is behind the server, so the round that it concerns is read again. */
  private async recover(actedOn: string | null, error: Refused, mark: Mark): Promise<void> {
    const { code, roundId: blocking } = error.refusal;
    this.update({ error });
    if (actedOn === null) this.clear();
    if (code === 'UNANSWERED' && (await this.catchUp(mark))) return this.dismissError();
    const roundId = actedOn ?? (code === 'ROUND_OPEN' ? blocking : undefined);
    const round = roundId ? await this.finalRound(await this.readRound(roundId)) : await this.latestRound();
    if (roundId && round && isPast(round, mark)) return this.showSince(round, mark);
    refreshBalance();
    if (round) await this.restore(round);
    if (actedOn === null && round?.status !== 'awaiting_action') this.clear();
  }

  private clear(): void {
    this.presenter.clear();
    this.update({ cleared: true, fresh: false });
  }

  private async latestRound(): Promise<Round | undefined> {
    const query = { game: this.game, limit: 20 };
    const { rounds } = await call(PUBLIC_ROUTES.history, { query, signal: this.signal });
    return rounds.find((round) => round.status !== 'refused');
  }

  private readRound(roundId: string): Promise<Round> {
    return call(PUBLIC_ROUTES.round, { params: { roundId }, signal: this.signal });
  }

  /** Waits out a pending round. One that ends refused or voided leaves the screen, and throws. */
  private async finalRound(first: Round): Promise<Round> {
    let round = first;
    while (round.status === 'pending') {
      await new Promise((resolve) => setTimeout(resolve, PENDING_POLL_MS));
      round = await this.readRound(round.roundId);
    }
    if (!round.refusal) return round;
    roundNews.set({ round, isShown: true });
    if (this.state.get().round?.roundId === round.roundId) this.update({ round: null });
    this.journal.write(null);
    this.clear();
    refreshBalance();
    throw new Refused(round.refusal);
  }

  private async restore(round: Round): Promise<void> {
    if (round.result === null) return;
    const instant = new Timeline(true);
    instant.skip();
    await this.presenter.present(round, 'start', instant);
    this.update({ round, fresh: false });
    roundNews.set({ round, isShown: true });
  }

  private async showSince(answer: Round, { shownRoundId }: Mark): Promise<void> {
    const round = await this.finalRound(answer);
    if (round.roundId !== shownRoundId) this.mayEndAt = performance.now() + minRoundMs.get();
    roundNews.set({ round, isShown: false });
    showBalanceBeforeWin(round);
    await this.animate(round, round.roundId === shownRoundId ? 'offer' : 'start');
    const earlyMs = round.status === 'settled' ? this.mayEndAt - performance.now() : 0;
    if (earlyMs > 0) await new Promise((resolve) => setTimeout(resolve, earlyMs));
    roundNews.set({ round, isShown: true });
    if (!this.signal.aborted) showBalanceAfter(round);
    if (!this.signal.aborted) refreshBalance();
    this.conclude(round);
  }

  private async animate(round: Round, from: From): Promise<void> {
    this.update({
      phase: 'showing',
      round: null,
      fresh: false,
      cleared: false,
      stakeInPlayCents: round.stakeCents,
    });
    this.timeline = new Timeline(prefersCalm());
    await this.presenter.present(round, from, this.timeline);
  }

  private conclude(round: Round): void {
    this.update({ round, fresh: true });
    if (!this.signal.aborted && outcomeOf(round) === 'win') play(this.presenter.fanfare);
  }
}
