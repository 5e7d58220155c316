import { setTimeout as sleep } from 'node:timers/promises';

type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** Work that goes through it never takes more than one of play's connections. */
function oneAtATime(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = last.then(work);
    last = turn.catch(() => {});
    return turn;
  };
}

/** One piece at a time, with the operators taking turns: each waits for one piece of every other, at most. */
export function turnAbout(): <T>(operator: string, work: () => Promise<T>) => Promise<T> {
  const shared = oneAtATime();
  const queues = new Map<string, InTurn>();
  return (operator, work) => {
    const own = queues.get(operator) ?? oneAtATime();
    queues.set(operator, own);
    return own(() => shared(work));
  };
}

/** An operator that has been quiet may use this much at once, so a person at a screen does not wait. */
const BURST_MS = 500;
/** Well inside the time that the gateway gives such a call. */
const LONGEST_WAIT_MS = 30_000;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

/** Keeps heavy reading from slowing play: it runs one piece at a time, and each operator's for a share of the time. */
export class Pacer {
  private readonly share: number;
  private readonly clock: Clock;
  private readonly inTurn = oneAtATime();
  private readonly operators = new Map<string, { inTurn: InTurn; freeAt: number }>();

  constructor(share: number, clock: Clock = { now: () => performance.now(), sleep }) {
    this.share = share;
    this.clock = clock;
  }

  /** `charge` gives what the work counts as, from the time that it took. */
  run<T>(operator: string, work: () => Promise<T>, charge = (ms: number, _result: T) => ms): Promise<T> {
    const { clock, share } = this;
    const own = this.operators.get(operator) ?? { inTurn: oneAtATime(), freeAt: -Infinity };
    this.operators.set(operator, own);
    // An operator waits in its own queue, so that it holds up no other.
    return own.inTurn(async () => {
      if (own.freeAt > clock.now()) await clock.sleep(own.freeAt - clock.now());
      return this.inTurn(async () => {
        const startedAt = clock.now();
        const result = await work();
        const costMs = charge(clock.now() - startedAt, result);
        const freeAt = Math.max(own.freeAt, startedAt - BURST_MS / share) + costMs / share;
        own.freeAt = Math.min(freeAt, clock.now() + LONGEST_WAIT_MS);
        return result;
      });
    });
  }
}
