import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Round } from '@banca/contracts/round';
import { Client } from 'undici';

export const DEPOSIT_CENTS = 1_000_000_000;

/** A server with the gateway's two play routes, and a token for each player. */
export interface Target {
  url: string;
  tokens: readonly string[];
}

/** A third of the rounds for each title, spread over its cases or stakes. */
const BETS = [
  ['feira', 200, 50],
  ['praia', 500, 100],
  ['carnaval', 1000, 200],
  ['floresta', 2500, 500],
  ['boteco', 100, 1000],
].flatMap(([caseId, priceCents, stakeCents]) =>
  [
    { game: 'flip', caseId, stakeCents: priceCents },
    { game: 'cyber-sampa', stakeCents },
    { game: 'besouro-turbo', stakeCents },
  ].map((bet) => JSON.stringify(bet)),
);

/** A player on a connection of their own. The generator shares the machine, so it uses undici's leanest interface. */
export class Gambler {
  private readonly client: Client;
  private readonly authorization: string;
  private turn: number;

  constructor({ url, tokens }: Target, index: number) {
    this.client = new Client(url);
    this.authorization = `Bearer ${tokens[index]}`;
    this.turn = index;
  }

  /** Rejects on anything but a 200, so that no figure counts a refusal as a round. */
  send(method: 'GET' | 'POST', path: string, body?: string): Promise<Buffer> {
    const headers = [
      'authorization',
      this.authorization,
      'content-type',
      'application/json',
      'idempotency-key',
      randomUUID(),
    ];
    const chunks: Buffer[] = [];
    let status = 0;
    return new Promise((resolve, reject) => {
      this.client.dispatch(
        { method, path, headers, body },
        {
          onConnect: () => {},
          onHeaders(code) {
            status = code;
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete() {
            const reply = chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
            if (status === 200) resolve(reply);
            else reject(new Error(`${method} ${path} answered ${status} ${reply.toString()}`));
          },
          onError: reject,
        },
      );
    });
  }

  /** One round to its settlement, taking any nudge or Z-Ball that is offered. */
  async play(): Promise<void> {
    let reply = await this.send('POST', '/v1/rounds', BETS[this.turn++ % BETS.length]);
    while (!reply.includes('"status":"settled"')) {
      const { roundId, offers } = JSON.parse(reply.toString()) as Round;
      reply = await this.send('POST', `/v1/rounds/${roundId}/actions`, JSON.stringify(offers[0]?.action));
    }
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

export interface Latency {
  p50Ms: number;
  p99Ms: number;
}

export function latencyOf(samplesMs: readonly number[]): Latency {
  const sorted = Float64Array.from(samplesMs).sort();
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { p50Ms: at(0.5), p99Ms: at(0.99) };
}

export interface Window extends Latency {
  rounds: number;
  roundsPerSecond: number;
}

export interface Load {
  /** Measures the rounds that settle in the next seconds. */
  watch(seconds: number): Promise<Window>;
  /** Waits for the rounds under way. */
  stop(): Promise<void>;
}

/**
 * Players who bet again the moment that a round settles or, with `perSecond`, who take turns at that rate. Latency
 * then runs from when a round was due, so a stall counts against every round that it holds up.
 */
export function startLoad(target: Target, playerCount: number, perSecond?: number): Load {
  const startedAt = performance.now();
  const failure = new AbortController();
  let samples: number[] | undefined;
  let isStopping = false;

  async function run(index: number): Promise<void> {
    const gambler = new Gambler(target, index);
    for (let turn = index; !isStopping; turn += playerCount) {
      const dueAt = perSecond ? startedAt + (1000 * turn) / perSecond : performance.now();
      if (perSecond && dueAt > performance.now()) await sleep(dueAt - performance.now());
      await gambler.play();
      samples?.push(performance.now() - dueAt);
    }
    await gambler.close();
  }
  const running = Promise.all(Array.from({ length: playerCount }, (_, index) => run(index)));
  running.catch((error: unknown) => {
    isStopping = true;
    failure.abort(error);
  });

  return {
    async watch(seconds) {
      const seen: number[] = [];
      samples = seen;
      const from = performance.now();
      await sleep(1000 * seconds, undefined, { signal: failure.signal }).catch(() => running);
      samples = undefined;
      const roundsPerSecond = (1000 * seen.length) / (performance.now() - from);
      return { rounds: seen.length, roundsPerSecond, ...latencyOf(seen) };
    },
    async stop() {
      isStopping = true;
      await running;
    },
  };
}
