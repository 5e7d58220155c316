import type { Dice } from '../crowd/dice.ts';

/** The chance of each fault at each opportunity for it, at its highest. */
const WORST = {
  duplicate: 0.15,
  longDelay: 0.04,
  loss: 0.02,
  rivalHandler: 0.1,
  crashBeforeCommit: 0.06,
  crashAfterCommit: 0.06,
  crashWhilePublishing: 0.06,
  crashBeforeAcknowledging: 0.08,
  lostCall: 0.05,
  restart: 0.006,
} as const;
export type Fault = keyof typeof WORST;
export const FAULTS = Object.keys(WORST) as Fault[];

/** Decides what goes wrong and how long things take. Each seed has its own mix, since one fault can mask another. */
export class FaultInjector {
  readonly dice: Dice;
  readonly counts = Object.fromEntries(FAULTS.map((fault) => [fault, 0])) as Record<Fault, number>;
  isOff = false;
  private readonly chances: Map<Fault, number>;

  constructor(dice: Dice) {
    this.dice = dice;
    this.chances = new Map(FAULTS.map((fault) => [fault, WORST[fault] * dice.pick([0.1, 0.5, 1])]));
  }

  injects(fault: Fault): boolean {
    const injects = !this.isOff && this.dice.chance(this.chances.get(fault) ?? 0);
    if (injects) this.counts[fault]++;
    return injects;
  }

  /** A long delay can outlast an offer, the gateway's wait and a title's re-sending. */
  delayMs(): number {
    return this.dice.below(this.injects('longDelay') ? this.dice.pick([500, 4000, 25_000]) : 40);
  }
}
