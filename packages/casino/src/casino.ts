import { randomBytes } from 'node:crypto';
import type { Operator, WalletSettings } from '@banca/contracts/operator';
import type { Reason } from '@banca/dialects/dialect';
import { DIALECTS, type DialectName } from '@banca/dialects/dialects';
import { type KeyPair, newKeyPair } from '@banca/dialects/rsa-keys';
import type { Verifier } from '@banca/dialects/signatures';
import { Books, type Order, type Result } from './books.ts';
import { FAULTS, type Fault } from './faults.ts';
import { type LaunchFields, PROTOCOLS, type Reply } from './protocols.ts';

const CALLS_KEPT = 50;

export interface SignedCall {
  path: string;
  headers: Record<string, string>;
  body: Buffer;
}

export interface SeenCall {
  at: string;
  order: Order;
  fault?: Fault;
  /** Absent unless the call was carried out. */
  result?: Result;
}

function parsed(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function refused(refusal: Reason): Result {
  return { refusal, playerId: '', currency: 'XXX', balanceCents: 0 };
}

function sleep(millis: number): Promise<void> {
  return new Promise((resolve) => void setTimeout(resolve, millis).unref());
}

/** A small casino with a wallet in one dialect. It has no socket of its own; see server.ts. */
export class Casino {
  readonly operator: string;
  readonly dialect: DialectName;
  readonly books = new Books();
  /** The latest, oldest first. */
  readonly calls: SeenCall[] = [];
  readonly counts = { calls: 0, faults: 0 };
  /** How long Banca is told to wait for a reply. */
  timeoutMs = 1000;
  delayMs = 0;
  faultFor: (order: Order) => Fault | undefined = () => undefined;
  refusalFor: (order: Order) => Reason | undefined = () => undefined;
  /** With a shared secret, both are that secret. */
  private keys: KeyPair = { publicKey: '', privateKey: '' };
  private isFromBanca: Verifier = () => false;

  constructor(operator: string, dialect: DialectName) {
    this.operator = operator;
    this.dialect = dialect;
  }

  /** Makes new keys, and gives the operator's `wallet` setting that goes with them. */
  async newSettings(url: string): Promise<WalletSettings> {
    const { dialect: kind, timeoutMs } = this;
    if (kind !== 'softswiss') {
      this.keys = await newKeyPair();
      return { kind, url, timeoutMs, publicKey: this.keys.publicKey };
    }
    const secret = randomBytes(24).toString('hex');
    this.keys = { publicKey: secret, privateKey: secret };
    return { kind, url, timeoutMs, secret };
  }

  /** Accepts Banca's calls from now on, given the settings as Banca replied with them. */
  trust(wallet: Operator['wallet']): void {
    const key = ('signingKey' in wallet && wallet.signingKey) || this.keys.publicKey;
    this.isFromBanca = DIALECTS[this.dialect].signatures.verifier(key);
  }

  async signed(path: string, document: object): Promise<SignedCall> {
    const { signatureHeader, signatures } = DIALECTS[this.dialect];
    const body = Buffer.from(JSON.stringify(document));
    const signature = await signatures.signer(this.keys.privateKey)(body);
    return { path, body, headers: { 'content-type': 'application/json', [signatureHeader]: signature } };
  }

  /** The call that launches a game: for real money, in a new session, or with no player as a demo. */
  launchCall(
    fields: Omit<LaunchFields, 'operator' | 'player'>,
    account?: { playerId: string; currency: string },
  ): Promise<SignedCall> {
    const player = account && {
      ...account,
      token: this.books.openSession(account.playerId, account.currency),
    };
    const { path, body } = PROTOCOLS[this.dialect].launch({ ...fields, operator: this.operator, player });
    return this.signed(path, body);
  }

  /** Answers one of Banca's wallet calls. Undefined means that the connection is dropped. */
  async answer({ path, headers, body }: SignedCall): Promise<Reply | undefined> {
    const protocol = PROTOCOLS[this.dialect];
    const document = parsed(body);
    const order = protocol.order(path, document);
    if (!this.isFromBanca(body, headers[DIALECTS[this.dialect].signatureHeader] ?? ''))
      return protocol.reply(document, order, refused('bad_signature'));
    if (!order) return protocol.reply(document, order, refused('other'));

    const call: SeenCall = { at: new Date().toISOString(), order, fault: this.faultFor(order) };
    if (this.calls.push(call) > CALLS_KEPT) this.calls.shift();
    this.counts.calls++;
    if (this.delayMs > 0) await sleep(this.delayMs);
    const carryOut = (): Reply => {
      const refusal = this.refusalFor(order);
      call.result = refusal ? refused(refusal) : this.books.apply(order);
      return protocol.reply(document, order, call.result);
    };
    if (!call.fault) return carryOut();
    this.counts.faults++;
    return FAULTS[call.fault]({ carryOut, outlast: () => sleep(this.timeoutMs * 1.5) });
  }
}

/** The game's address, from the reply to a launch call in any dialect. */
export function launchUrlOf({ status, body }: Reply): string {
  const { url, launch_url } = (parsed(Buffer.from(body)) ?? {}) as Record<string, unknown>;
  const found = url ?? launch_url;
  if (typeof found !== 'string')
    throw new Error(`Banca refused the launch with ${status}: ${body.slice(0, 300)}`);
  return found;
}
