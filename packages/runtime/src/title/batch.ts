import { scaled } from '@banca/sdk/scale';
import type { Message, Topic } from '@banca/contracts/topics';
import type { MathsVersion } from '@banca/sdk/definition';
import type { Title, Types } from '@banca/sdk/title';
import { type Body, event, type RoundRef } from '../messages.ts';
import type { Downtime } from './offer-time.ts';
import type { AnsweredAction, MadePurchase, MemoryRow, RoundRow } from './schema.ts';
import { checkTransition, type Stage, type Trigger } from './stages.ts';

export interface Rules<T extends Types> {
  title: Title<T>;
  offerTtlMs: number;
  /** How long a bet may wait for its stake to be reserved. Without it, for ever. */
  betTtlMs?: number;
  /** How long a round may wait for another service before its last message is sent again. */
  stallMs: number;
  mathsVersion(version: string | null): MathsVersion<T>;
  debited?: (row: RoundRow, purchase: MadePurchase) => Message;
}

export interface Known {
  rounds: readonly RoundRow[];
  answered: readonly AnsweredAction[];
  memories: readonly MemoryRow[];
  /** By round, for each whose offer is past its time. */
  downtime?: ReadonlyMap<string, readonly Downtime[]>;
}

type Fields = Partial<Omit<RoundRow, 'stage'>>;

/** What one batch knows and has decided. Decisions change it in memory, and it is written at the end. */
export class Batch<T extends Types> {
  readonly rules: Rules<T>;
  readonly now: string;
  readonly rounds: Map<string, RoundRow>;
  readonly openByPlayer: Map<string, RoundRow>;
  readonly answered: Map<string, AnsweredAction>;
  readonly memories: Map<string, MemoryRow>;
  readonly downtime: Known['downtime'];

  /** In order of first change, so that a player's old round is closed before the next is opened. */
  readonly changedRounds = new Set<RoundRow>();
  readonly newAnswers: AnsweredAction[] = [];
  readonly changedMemories = new Map<string, MemoryRow>();
  readonly finished: { row: RoundRow; state: T['State'] }[] = [];
  readonly voided: RoundRow[] = [];
  readonly outbox: Message[] = [];

  constructor(rules: Rules<T>, now: string, known: Known) {
    this.rules = rules;
    this.now = now;
    this.downtime = known.downtime;
    this.rounds = new Map(known.rounds.map((row) => [row.id, row]));
    this.openByPlayer = new Map(
      [...this.rounds.values()].filter((row) => row.dueAt !== null).map((row) => [row.playerId, row]),
    );
    this.answered = new Map(known.answered.map((row) => [row.id, row]));
    this.memories = new Map(known.memories.map((row) => [row.playerId, row]));
  }

  /** The title's rules in the round's currency. Nothing else of a round's play knows of the scale. */
  titleFor({ scale }: Pick<RoundRow, 'scale'>): Title<T> {
    return scaled(this.rules.title, scale);
  }

  /** The round that another service's message is about. There is none only if the message is forged or stray. */
  roundOf({ roundId, playerId }: RoundRef): RoundRow {
    const row = this.rounds.get(roundId);
    if (row?.playerId !== playerId) throw new Error(`the player has no round ${roundId}`);
    return row;
  }

  /** The only way that a round changes stage. It clears the round's count of failures. */
  move(row: RoundRow, on: Trigger, to: Stage, fields: Fields): void {
    checkTransition(this.rounds.has(row.id) ? row.stage : null, on, to);
    row.stage = to;
    this.change(row, { failure: null, ...fields });
  }

  change(row: RoundRow, fields: Fields): void {
    Object.assign(row, fields);
    this.rounds.set(row.id, row);
    this.changedRounds.add(row);
    if (row.dueAt !== null) this.openByPlayer.set(row.playerId, row);
    else if (this.openByPlayer.get(row.playerId) === row) this.openByPlayer.delete(row.playerId);
  }

  remember(memory: MemoryRow): void {
    this.memories.set(memory.playerId, memory);
    this.changedMemories.set(memory.playerId, memory);
  }

  answer(answer: AnsweredAction): void {
    this.answered.set(answer.id, answer);
    this.newAnswers.push(answer);
  }

  send<K extends Topic>(
    topic: K,
    { id, playerId }: Pick<RoundRow, 'id' | 'playerId'>,
    inReplyTo: string,
    body: Body<K>,
  ): void {
    this.outbox.push(
      event(topic, { playerId, game: this.rules.title.id, roundId: id, inReplyTo }, this.now, body),
    );
  }
}
