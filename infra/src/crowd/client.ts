import type { Journal } from './journal.ts';

export interface Request {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  token: string;
  body?: object;
  key?: string;
  headers?: Record<string, string>;
}

export interface Reply {
  status: number;
  body: Record<string, unknown>;
}

/** How a crowd reaches the gateway and tells the time. */
export interface World {
  /** Undefined when the connection fails or stays silent. */
  send(request: Request): Promise<Reply | undefined>;
  sleep(millis: number): Promise<void>;
  now(): number;
  /** How long a request may go without a final answer before the run fails. */
  patienceMs: number;
}

const RETRY_PAUSE_MS = 250;
const RETRY_STATUSES = [202, 429, 503];

export function headersOf({ token, key, headers: more }: Request): Record<string, string> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...more };
  return key === undefined ? headers : { ...headers, 'idempotency-key': key };
}

/** Behaves as the API asks a client to: it sends a request again, unchanged, until the answer is final. */
export class Client {
  readonly world: World;
  /** The requests that have no final answer yet. */
  readonly waiting = new Set<Promise<Reply>>();
  private readonly journal: Journal;

  constructor(world: World, journal: Journal) {
    this.world = world;
    this.journal = journal;
  }

  /** One try. Undefined unless the answer is final. */
  async tryOnce(request: Request): Promise<Reply | undefined> {
    const reply = await this.world.send(request);
    if (!reply || RETRY_STATUSES.includes(reply.status)) return undefined;
    if (reply.status < 500) return reply;
    this.journal.broken(`${request.method} ${request.path} was answered ${reply.status}`);
    return undefined;
  }

  private async retry(request: Request): Promise<Reply> {
    const { world } = this;
    for (const deadline = world.now() + world.patienceMs; world.now() < deadline; ) {
      const reply = await this.tryOnce(request);
      if (reply) return reply;
      this.journal.count('retries');
      await world.sleep(RETRY_PAUSE_MS);
    }
    const { method, path, key = '' } = request;
    throw new Error(`${method} ${path} ${key} had no final answer in ${world.patienceMs / 1000} s`);
  }

  /** The final answer, which must be a success or one of these refusals. */
  async ask(request: Request, refusals: readonly string[] = []): Promise<Reply> {
    const asking = this.retry(request);
    this.waiting.add(asking);
    const reply = await asking.finally(() => this.waiting.delete(asking));
    if (reply.status < 300 || refusals.includes(String(reply.body.code))) return reply;
    throw new Error(
      `${request.method} ${request.path} ${request.key ?? ''} was refused: ${JSON.stringify(reply.body)}`,
    );
  }

  /** The body of a request that must succeed. */
  async get<Body>(request: Request): Promise<Body> {
    return (await this.ask(request)).body as Body;
  }
}
