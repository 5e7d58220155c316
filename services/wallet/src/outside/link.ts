import type { Operator } from '@banca/contracts/operator';
import type { WalletCall } from '@banca/contracts/wallet-transaction';
import { callWallet } from '@banca/dialects/client';
import type { Dialect, Player, WalletRequest } from '@banca/dialects/dialect';
import { DIALECTS } from '@banca/dialects/dialects';
import type { Post } from '@banca/dialects/http';
import type { Signer, Verifier } from '@banca/dialects/signatures';
import pLimit, { type LimitFunction } from 'p-limit';
import { Breaker } from './breaker.ts';
import { keysAt, type WalletKeys } from './keys.ts';
import type { OutsideWallet } from './outside-batch.ts';
import type { Ending } from './transactions.ts';

const DEFAULT_TIMEOUT_MS = 3000;
/** For a batch to commit, and for the replicas' clocks to differ. */
const LEASE_MARGIN_MS = 1000;
const WAITING_PER_CALL = 10;

export type OutsideSettings = Exclude<Operator['wallet'], { kind: 'ledger' }>;

export interface LinkParts {
  post: Post;
  maxCalls: number;
  isRecovering: boolean;
  now(): string;
  loadKeys(operator: string): Promise<WalletKeys>;
  onCall(operator: string, kind: WalletRequest['kind'], call: WalletCall): void;
}

export interface Sent {
  ending: Ending;
  calls: WalletCall[];
}

/** One replica's line to one operator's wallet: its keys, its bound on calls in flight, and its breaker. */
export class Link implements OutsideWallet {
  readonly operator: string;
  private settings: OutsideSettings;
  private readonly parts: LinkParts;
  private readonly turns: LimitFunction;
  private readonly breaker = new Breaker();
  private keys: Promise<WalletKeys> | undefined;
  private readonly signers = new Map<string, Signer>();
  private readonly verifiers = new Map<string, Verifier>();
  /** The signing key that the wallet last accepted, which is tried first. */
  private acceptedKey: string | undefined;
  private lastPlayer: Player | undefined;
  private isProbing = false;
  private retriesInHand = 0;

  constructor(operator: string, settings: OutsideSettings, parts: LinkParts) {
    this.operator = operator;
    this.settings = settings;
    this.parts = parts;
    this.turns = pLimit(parts.maxCalls);
  }

  /** The settings are a new object whenever any operator has changed. */
  use(settings: OutsideSettings): this {
    if (settings === this.settings) return this;
    this.settings = settings;
    this.keys = undefined;
    this.signers.clear();
    this.verifiers.clear();
    return this;
  }

  get dialect(): Dialect {
    return DIALECTS[this.settings.kind];
  }

  get needsToken(): boolean {
    return this.dialect.needsToken;
  }

  get isRecovering(): boolean {
    return this.parts.isRecovering;
  }

  get timeoutMs(): number {
    return this.settings.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  get leaseMs(): number {
    return 2 * this.timeoutMs + LEASE_MARGIN_MS;
  }

  get callsInHand(): number {
    return this.turns.activeCount + this.turns.pendingCount;
  }

  isDown(): boolean {
    return this.breaker.isOpen();
  }

  whyNoDebit(): string | undefined {
    if (!this.breaker.admitsBet(Date.parse(this.parts.now()))) return 'is down';
    return this.isFull() ? 'has too many calls waiting' : undefined;
  }

  /** How many overdue wins and rollbacks may start now: half the turns however busy play is, or one while it is down. */
  roomForRetries(): number {
    if (this.isDown()) return Math.max(0, 1 + Number(this.isProbing) - this.callsInHand);
    return this.isFull() ? 0 : Math.max(0, Math.ceil(this.parts.maxCalls / 2) - this.retriesInHand);
  }

  async hasSigned(dialect: string, body: Buffer, signature: string): Promise<boolean> {
    if (dialect !== this.settings.kind) return false;
    const keys = keysAt((await this.loadKeys()).verifying, this.parts.now());
    return keys.some((key) => {
      const verify = this.verifiers.get(key) ?? this.dialect.signatures.verifier(key);
      this.verifiers.set(key, verify);
      return verify(body, signature);
    });
  }

  /** Waits for a turn, but sends nothing after `sendBy`, when another replica may soon take the call for lost. */
  call(request: WalletRequest, { sendBy, isRetry }: { sendBy: string; isRetry: boolean }): Promise<Sent> {
    this.retriesInHand += Number(isRetry);
    return this.turns(async () => {
      try {
        const keys = await this.loadKeys();
        if (this.parts.now() > sendBy) return unsent('the call waited too long for its turn');
        return await this.send(request, keys, isRetry);
      } finally {
        this.retriesInHand -= Number(isRetry);
      }
    });
  }

  async balance(player: Player, sendBy: string): Promise<Sent> {
    if (!this.isDown() && !this.isFull())
      return this.call({ ...player, kind: 'balance' }, { sendBy, isRetry: false });
    this.lastPlayer = player;
    return unsent('it is down, or has too many calls waiting');
  }

  /** While the wallet is down, asks it for a balance, so that no player's bet has to find out that it is back. */
  async probe(sendBy: string): Promise<void> {
    if (!this.isDown() || this.isProbing || !this.lastPlayer) return;
    this.isProbing = true;
    await this.call({ ...this.lastPlayer, kind: 'balance' }, { sendBy, isRetry: true }).finally(() => {
      this.isProbing = false;
    });
  }

  private isFull(): boolean {
    return this.turns.pendingCount >= WAITING_PER_CALL * this.parts.maxCalls;
  }

  private loadKeys(): Promise<WalletKeys> {
    this.keys ??= this.parts.loadKeys(this.operator).catch((error: unknown) => {
      this.keys = undefined;
      throw error;
    });
    return this.keys;
  }

  /** A call that is refused for its signature moved nothing, so it is made again with the other key. */
  private async send(request: WalletRequest, { signing }: WalletKeys, isRetry: boolean): Promise<Sent> {
    const { dialect, timeoutMs, parts } = this;
    const keys = keysAt(signing, parts.now());
    if (keys[0] !== this.acceptedKey && keys[1] === this.acceptedKey) keys.reverse();
    const watch = this.breaker.watch();
    const sent = unsent('there is no key');
    this.lastPlayer = request;
    for (const key of keys) {
      const sign = this.signers.get(key) ?? dialect.signatures.signer(key);
      this.signers.set(key, sign);
      const { outcome, record } = await callWallet(
        parts.post,
        { dialect, timeoutMs, url: this.settings.url },
        sign,
        request,
      );
      sent.ending = outcome;
      if (!record) break;
      sent.calls.push(record);
      parts.onCall(this.operator, request.kind, record);
      if (outcome.status === 'unknown') {
        // One win that the wallet chokes on, again and again, must not stop its other players.
        if (!isRetry) watch.failed(Date.parse(parts.now()));
        break;
      }
      watch.answered();
      if (outcome.status === 'refused' && outcome.reason === 'bad_signature') continue;
      this.acceptedKey = key;
      break;
    }
    return sent;
  }
}

function unsent(detail: string): Sent {
  return { ending: { status: 'unsent', detail }, calls: [] };
}
