import { randomUUID } from 'node:crypto';
import { decimalText } from '@banca/contracts/currencies';
import { callWallet, type WalletAddress } from '@banca/dialects/client';
import type { Movement, Outcome, Player, WalletRequest } from '@banca/dialects/dialect';
import type { Post } from '@banca/dialects/http';
import type { Signer } from '@banca/dialects/signatures';

export interface CheckOptions extends WalletAddress {
  post: Post;
  sign: Signer;
  player: Player;
  stakeCents: number;
  /** Of a session of the same player that has ended. */
  expiredToken?: string;
}

export interface RuleResult {
  name: string;
  status: 'passed' | 'failed' | 'unchecked';
  detail: string;
}

/** The most that the rules ever have at stake at once, in stakes. */
const STAKES_NEEDED = 3;

class Broken extends Error {}
class Unchecked extends Error {}

/** One round at the wallet under test, which compares the balance after each step with the one before. */
class Trial {
  readonly options: CheckOptions;
  private readonly roundId = randomUUID();
  /** Debits that may stand, to be undone when the trial ends. */
  private readonly debits = new Map<string, Movement>();

  constructor(options: CheckOptions) {
    this.options = options;
  }

  amount(cents: number): string {
    const { currency } = this.options.player;
    return `${decimalText(cents, currency)} ${currency}`;
  }

  async send(request: WalletRequest, sign = this.options.sign): Promise<Outcome> {
    return (await callWallet(this.options.post, this.options, sign, request)).outcome;
  }

  async balance(): Promise<number> {
    const outcome = await this.send({ ...this.options.player, kind: 'balance' });
    if (outcome.status !== 'confirmed') throw new Broken(`the balance was not given: ${outcome.detail}`);
    if (outcome.balanceCents === null) throw new Broken('the reply has no balance');
    return outcome.balanceCents;
  }

  movement(kind: Movement['kind'], amountCents: number, debit?: Movement): Movement {
    return {
      ...this.options.player,
      kind,
      amountCents,
      transactionId: randomUUID(),
      referenceId: debit?.transactionId ?? null,
      roundId: this.roundId,
      closesRound: kind !== 'debit',
      grantId: null,
    };
  }

  bet(amountCents = this.options.stakeCents): Movement {
    return this.movement('debit', amountCents);
  }

  async expect(
    subject: string,
    movement: Movement,
    wanted: 'confirmed' | 'refused' | 'either',
    changeCents: number,
    sign?: Signer,
  ): Promise<Outcome> {
    const before = await this.balance();
    const outcome = await this.send(movement, sign);
    const moved = (await this.balance()) - before;
    if (moved < 0) this.debits.set(movement.transactionId, movement);
    if (moved > 0 || (movement.kind === 'close' && outcome.status === 'confirmed'))
      this.debits.delete(movement.referenceId ?? '');
    if (moved !== changeCents)
      throw new Broken(`${subject} moved ${this.amount(moved)}, and should move ${this.amount(changeCents)}`);
    if (wanted === 'either' || outcome.status === wanted) return outcome;
    const answer = outcome.status === 'confirmed' ? 'success' : outcome.detail;
    throw new Broken(`${subject} was answered with ${answer}, and should be ${wanted}`);
  }

  /** Gives back the stakes that still stand, as far as the wallet allows. */
  async tidy(): Promise<void> {
    for (const debit of this.debits.values())
      await this.send({ ...this.movement('rollback', debit.amountCents, debit), roundId: debit.roundId });
  }
}

const RULES: Record<string, [promise: string, test: (trial: Trial, stake: number) => Promise<unknown>]> = {
  round: [
    'a bet takes its amount, and a win pays its amount',
    async (trial, stake) => {
      const bet = trial.bet();
      await trial.expect('a bet', bet, 'confirmed', -stake);
      await trial.expect('a win', trial.movement('credit', stake, bet), 'confirmed', stake);
    },
  ],
  'second debit': [
    'a round takes a further debit, and its rollback leaves the first one standing',
    async (trial, stake) => {
      const [bet, purchase] = [trial.bet(), trial.bet()];
      await trial.expect('a bet', bet, 'confirmed', -stake);
      await trial.expect('a second debit in the round', purchase, 'confirmed', -stake);
      const rollback = { ...trial.movement('rollback', stake, purchase), closesRound: false };
      await trial.expect('its rollback', rollback, 'confirmed', stake);
      await trial.expect('the win that follows', trial.movement('credit', stake, bet), 'confirmed', stake);
    },
  ],
  loss: [
    'a round that won nothing can be closed',
    async (trial, stake) => {
      const bet = trial.bet();
      await trial.expect('a bet', bet, 'confirmed', -stake);
      await trial.expect('the close of its round', trial.movement('close', 0, bet), 'confirmed', 0);
    },
  ],
  funds: [
    'a bet above the balance is refused as such',
    async (trial, stake) => {
      const outcome = await trial.expect(
        'a bet above the balance',
        trial.bet((await trial.balance()) + stake),
        'refused',
        0,
      );
      if (
        outcome.status === 'refused' &&
        outcome.reason !== 'insufficient_funds' &&
        outcome.reason !== 'limit_reached'
      )
        throw new Broken(
          `a bet above the balance was refused with ${outcome.detail}, and not for lack of funds`,
        );
    },
  ],
  repeat: [
    'a repeated bet, win or rollback succeeds and moves nothing',
    async (trial, stake) => {
      const [bet, other] = [trial.bet(), { ...trial.bet(), roundId: randomUUID() }];
      const steps = [
        ['bet', bet, -stake],
        ['win', trial.movement('credit', stake, bet), stake],
        ['bet', other, -stake],
        ['rollback', { ...trial.movement('rollback', stake, other), roundId: other.roundId }, stake],
      ] as const;
      for (const [name, movement, cents] of steps) {
        await trial.expect(`a ${name}`, movement, 'confirmed', cents);
        await trial.expect(`a repeated ${name}`, movement, 'confirmed', 0);
      }
    },
  ],
  conflict: [
    'an id that is used again for another amount is refused',
    async (trial, stake) => {
      const bet = trial.bet();
      await trial.expect('a bet', bet, 'confirmed', -stake);
      await trial.expect('the same id with another amount', { ...bet, amountCents: 2 * stake }, 'refused', 0);
    },
  ],
  'early rollback': [
    'a rollback that overtakes its bet succeeds, and the bet then takes nothing',
    async (trial, stake) => {
      const bet = trial.bet();
      const outcome = await trial.expect(
        'a rollback before its bet',
        trial.movement('rollback', stake, bet),
        'either',
        0,
      );
      if (outcome.status === 'unknown' || (outcome.status === 'refused' && outcome.reason !== 'not_found'))
        throw new Broken(`a rollback before its bet was answered with ${outcome.detail}`);
      await trial.expect('a bet after its rollback', bet, 'either', 0);
    },
  ],
  'late win': [
    'a win is paid after the session has ended',
    async (trial, stake) => {
      const { expiredToken, dialect } = trial.options;
      if (!expiredToken && dialect.needsToken)
        throw new Unchecked('give --expired-token to check a win after the session');
      const bet = trial.bet();
      await trial.expect('a bet', bet, 'confirmed', -stake);
      const win = { ...trial.movement('credit', stake, bet), token: expiredToken ?? randomUUID() };
      await trial.expect('a win after the session', win, 'confirmed', stake);
    },
  ],
  signature: [
    'a call with a bad signature is refused',
    (trial) => {
      const signOtherBody: Signer = (body) => trial.options.sign(Buffer.concat([body, Buffer.from(' ')]));
      return trial.expect('a bet with a bad signature', trial.bet(), 'refused', 0, signOtherBody);
    },
  ],
};

/** Plays real transactions at a wallet, and says which rules it breaks. A sound wallet ends one stake lower. */
export async function checkWallet(options: CheckOptions): Promise<RuleResult[]> {
  const first = new Trial(options);
  const neededCents = STAKES_NEEDED * options.stakeCents;
  if ((await first.balance()) < neededCents)
    throw new Error(`the test player needs ${first.amount(neededCents)}`);

  const results: RuleResult[] = [];
  for (const [name, [promise, test]] of Object.entries(RULES)) {
    const trial = new Trial(options);
    try {
      await test(trial, options.stakeCents);
      results.push({ name, status: 'passed', detail: promise });
    } catch (error) {
      if (!(error instanceof Broken || error instanceof Unchecked)) throw error;
      results.push({ name, status: error instanceof Broken ? 'failed' : 'unchecked', detail: error.message });
    }
    await trial.tidy();
  }
  return results;
}
