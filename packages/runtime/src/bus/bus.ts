export type RecordHeaders = Readonly<Record<string, string>>;

export interface BusRecord {
  topic: string;
  /** Records with one key keep their order within a topic. Topics have no order between them. */
  key: string | Buffer;
  value: string | Buffer;
  headers?: RecordHeaders;
}

export interface Delivery {
  topic: string;
  key: Buffer | null;
  value: Buffer | null;
  /** Without any that is null or repeated. */
  headers?: RecordHeaders;
  /** `partition:offset`: the same on every redelivery. */
  position: string;
  /** The record's own time, in epoch milliseconds: when its producer sent it. The same on every redelivery. */
  sentAt: number;
}

export interface Subscriber {
  /** Members of a group share its records; each group gets them all. */
  group: string;
  topics: readonly string[];
  /** A transient group sees what is published once it is ready, and is forgotten when it stops. */
  transient?: boolean;
  /** True while none of the records is its own, so that it may get them a little later and in larger batches. */
  isIdle?(): boolean;
  /**
   * Gets one batch at a time, merged across topics and partitions. The batch is acknowledged when this
   * resolves; when it rejects, the same records come again after a backoff.
   */
  handle(batch: readonly Delivery[]): Promise<void>;
  /**
   * Stores what is still held in memory of the batches handled so far. Until it has, a crash brings them again. It may
   * first wait `spareMs` for that work to end by itself, which holds up no batch.
   */
  beforeCommit?: (spareMs: number) => Promise<void>;
}

export interface Subscription {
  /** True while the subscriber is in its group and in touch with the broker. */
  ready(): boolean;
  /** Records published but not yet handled, as last seen. */
  lag(): number;
  /**
   * True once the group, across all its members, has handled every record published before this call. False if it
   * has not within a few seconds, or the broker cannot say. It asks the broker, so it is not for every message.
   */
  caughtUp(): Promise<boolean>;
  /** Lets the batch in hand finish, commits, and leaves the group. */
  stop(): Promise<void>;
}

/** At-least-once delivery, so every handler deduplicates. */
export interface Bus {
  /** Resolves once the records are durable. Rejects with an OutageError, within seconds, if they may not be. */
  publish(records: readonly BusRecord[]): Promise<void>;
  /** Returns at once, and keeps trying to join for as long as the broker is away. */
  subscribe(subscriber: Subscriber): Subscription;
  close(): Promise<void>;
}
