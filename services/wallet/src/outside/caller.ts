import { accountOf } from '@banca/contracts/account-id';
import type { Message } from '@banca/contracts/topics';
import type { TransactionKind } from '@banca/contracts/wallet-transaction';
import { type Context, later } from '@banca/runtime/context';
import { saveRows } from '@banca/runtime/db/batch';
import { causeOf } from '@banca/runtime/log';
import { publish } from '@banca/runtime/messages';
import { OutageError } from '@banca/runtime/outage';
import { LRUCache } from 'lru-cache';
import type { Secrets } from './keys.ts';
import type { Sent } from './link.ts';
import type { Links } from './links.ts';
import type { Job } from './outside-batch.ts';
import { type WaitingMessage, waitingMessages } from './schema.ts';
import type { CallResult } from './transactions.ts';

const MAX_BATCH = 1000;
const OUTAGE_PAUSE_MS = 500;
/**
 * Replies trickle in, and each small batch of them would make a small batch in every service after this one. So a busy
 * caller rests after a batch, for as long as it took: little with CPU to spare, and more with none.
 */
const BUSY = { results: 16, longestRestMs: 40 };

const DUE_ROUNDS = `
  select round_id as "roundId", player_id as "playerId" from unnest($1::text[], $2::int[]) wallet (id, room), lateral (
    (select round_id, player_id from wallet_transactions
      where operator = wallet.id and due_at <= $3::text::timestamptz and kind <> 'debit' order by due_at limit room)
    union all (select round_id, player_id from wallet_transactions
      where operator = wallet.id and due_at <= $3::text::timestamptz and kind = 'debit' limit ${MAX_BATCH})) due
  union (select round_id, player_id from waiting_messages where due_at <= $3::text::timestamptz limit ${MAX_BATCH})
  order by 1`;

function pause(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** A round to look at again, because a call of it has ended or something of it is overdue. */
export type Review = (CallResult | { roundId: string; playerId: string }) & {
  kind?: TransactionKind;
  waiting?: WaitingMessage;
};

export interface Reviewed {
  answers: Message[];
  jobs: Iterable<Job>;
  /** The waiting messages that now have their answer. */
  answeredIds: string[];
}

/**
 * Makes the calls that batches have committed to, outside any transaction, and takes their results into batches of
 * its own. Every call that it has in hand is also due in the database, where any replica's sweep finds it.
 */
export class Caller {
  private readonly context: Context;
  private readonly links: Links;
  private readonly secrets: Secrets;
  private readonly review: (rounds: readonly Review[], publishedIds: readonly string[]) => Promise<Reviewed>;
  private readonly inHand = new Set<Promise<unknown>>();
  private readonly queue: Review[] = [];
  /** By owner and sealed text. A session's every call carries the same one. */
  private readonly tokens = new LRUCache<string, string>({ max: 10_000 });
  /** Results whose win is being called. A debit's request needs no keeping, since its title asks again. */
  private readonly unstored = new Map<string, WaitingMessage>();
  private publishedIds: string[] = [];
  private draining: Promise<void> | undefined;
  private isStopping = false;

  constructor(context: Context, links: Links, secrets: Secrets, review: Caller['review']) {
    this.context = context;
    this.links = links;
    this.secrets = secrets;
    this.review = review;
  }

  /** Returns at once. */
  start(jobs: Iterable<Job>): void {
    for (const job of jobs) {
      if (job.waiting && job.row.kind !== 'debit') this.unstored.set(job.waiting.id, job.waiting);
      this.track(this.run(job));
    }
  }

  /** Runs before offsets are committed. Most wins are confirmed sooner, and their results are never stored. */
  async storeWaiting(spareMs: number): Promise<void> {
    const ids = [...this.unstored.keys()];
    if (ids.length > 0 && spareMs > 0) await pause(spareMs);
    const waiting = ids.flatMap((id) => this.unstored.get(id) ?? []);
    if (waiting.length === 0) return;
    await this.context.db.transact([], (tx) => tx.write([saveRows(waitingMessages, waiting)]));
    for (const { id } of waiting) this.unstored.delete(id);
  }

  async sweep(): Promise<void> {
    const { db, now } = this.context;
    const links = this.links.all();
    if (links.length === 0 || this.queue.length >= MAX_BATCH) return;
    const params = [links.map((link) => link.operator), links.map((link) => link.roomForRetries()), now()];
    for (const link of links) this.track(link.probe(later(now(), link.timeoutMs)));
    void this.enqueue(await db.read((reader) => reader.query<Review>(DUE_ROUNDS, params)));
  }

  /** Lets the calls in hand end and be recorded, so that a restart costs no player a bet. */
  async stop(): Promise<void> {
    this.isStopping = true;
    while (this.inHand.size > 0 || this.draining) await Promise.all([...this.inHand, this.draining]);
    await this.enqueue([]);
    await this.links.close();
  }

  private track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) => this.context.log.warn({ cause: causeOf(error) }, 'a wallet call failed'))
      .finally(() => this.inHand.delete(tracked));
    this.inHand.add(tracked);
  }

  private async run(job: Job): Promise<void> {
    const { id: transactionId, roundId, playerId, attempts: attempt, kind, game } = job.row;
    const span = this.context.tracer?.start(`wallet ${kind}`, { kind: 'client', roundId, game });
    const { ending, calls } = await this.call(job).catch(
      (error: unknown): Sent => ({ ending: { status: 'unknown', detail: causeOf(error) }, calls: [] }),
    );
    span?.end(ending.status === 'confirmed' ? undefined : ending.status);
    void this.enqueue([
      { transactionId, roundId, playerId, attempt, kind, waiting: job.waiting, ending, calls },
    ]);
  }

  private async call({ row, closesRound }: Job): Promise<Sent> {
    const link = this.links.of(row.operator);
    if (!link || row.dueAt === null) throw new Error('the operator has no wallet of its own');
    const { playerId, currency } = accountOf(row.playerId);
    const token = row.token === null ? null : this.openToken(row.playerId, row.token);
    const { game, kind, id: transactionId, referenceId, roundId, amountCents, grantId } = row;
    const sendBy = later(row.dueAt, link.timeoutMs - link.leaseMs);
    const sent = await link.call(
      {
        playerId,
        currency,
        token,
        game,
        kind,
        transactionId,
        referenceId,
        roundId,
        amountCents,
        grantId,
        closesRound,
      },
      { sendBy, isRetry: row.attempts > 1 },
    );
    if (kind !== 'debit' || sent.ending.status !== 'confirmed' || sent.ending.balanceCents !== null)
      return sent;
    // A reply may leave the balance out, and a round shows one.
    const asked = await link.balance({ playerId, currency, token, game }, sendBy);
    return {
      ending: asked.ending.status === 'confirmed' ? asked.ending : sent.ending,
      calls: [...sent.calls, ...asked.calls],
    };
  }

  private openToken(owner: string, sealed: string): string {
    const key = `${owner} ${sealed}`;
    const token = this.tokens.get(key) ?? this.secrets.open(owner, sealed);
    this.tokens.set(key, token);
    return token;
  }

  /** One batch runs at a time, and what ends meanwhile goes together in the next. */
  private enqueue(rounds: readonly Review[]): Promise<void> {
    this.queue.push(...rounds);
    this.draining ??= this.drain();
    return this.draining;
  }

  private async drain(): Promise<void> {
    // Replies that were read in one turn of the event loop share a batch.
    await new Promise(setImmediate);
    do {
      const rounds = this.queue.splice(0, MAX_BATCH);
      const startedAt = Date.parse(this.context.now());
      await this.commit(rounds);
      const tookMs = Date.parse(this.context.now()) - startedAt;
      if (rounds.length >= BUSY.results && this.queue.length < MAX_BATCH)
        await pause(Math.min(tookMs, BUSY.longestRestMs));
    } while (this.queue.length > 0);
    this.draining = undefined;
  }

  private async commit(rounds: readonly Review[]): Promise<void> {
    const { bus, log } = this.context;
    const published = this.publishedIds;
    if (rounds.length + published.length === 0) return;
    this.publishedIds = [];
    try {
      const { answers, jobs, answeredIds } = await this.review(rounds, published);
      this.start(jobs);
      await publish(bus, answers);
      for (const id of answeredIds) this.unstored.delete(id);
      this.publishedIds.push(...answeredIds);
    } catch (error) {
      if (error instanceof OutageError) {
        if (this.isStopping) return;
        this.queue.unshift(...rounds);
        await pause(OUTAGE_PAUSE_MS);
      } else if (rounds.length > 1) for (const round of rounds) await this.commit([round]);
      else
        log.error(
          { roundId: rounds[0]?.roundId, cause: causeOf(error) },
          "a wallet call's result cannot be recorded",
        );
    }
  }
}
