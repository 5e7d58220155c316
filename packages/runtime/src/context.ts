import type { EventEmitter } from 'node:events';
import type { ServiceName } from '@banca/contracts/services';
import type { LoadedTitle } from '@banca/sdk/definition';
import type { FastifyInstance } from 'fastify';
import type { Bus } from './bus/bus.ts';
import type { Env } from './config.ts';
import type { Database } from './db/database.ts';
import type { Migrations } from './db/migrate.ts';
import type { Ask } from './http/peers.ts';
import type { Logger } from './log.ts';
import type { RestoreMark } from './recovery.ts';
import type { Tracer } from './tracer.ts';

/** All that a service is built from. The ways to run differ only in what they put here. */
export interface Context {
  name: ServiceName;
  env: Env;
  /** Every title, for the gateway. In a process of its own, a title has only itself, and the other services none. */
  titles: readonly LoadedTitle[];
  /** Play money and small series. No setting turns this on for `banca serve`. */
  isSandbox: boolean;
  bus: Bus;
  db: Database;
  ask: Ask;
  log: Logger;
  tracer?: Tracer;
  /** Where the seed service keeps the count by which it notices a restore. */
  restoreMark?: RestoreMark;
  /** Only in the services that `banca recover` builds for itself. */
  isRecovering?: boolean;
  /** The time, as ISO text in UTC. */
  now: () => string;
  randomBytes: (count: number) => Buffer;
  /** Takes the place of the network in the calls to operators' wallets. */
  postOutside?: (request: {
    url: URL;
    headers: Record<string, string>;
    body: Buffer;
    timeoutMs: number;
    signal: EventEmitter;
  }) => Promise<{ status: number; body: string }>;
}

export interface Service {
  /** Service routes, health and metrics. Never for the public. */
  http: FastifyInstance;
  /** The gateway alone has one. */
  publicHttp?: FastifyInstance;
  /** Starts to consume, and to run periodic work. */
  start(): void;
  /** Runs all periodic work once, now. */
  tick(): Promise<void>;
  stop(): Promise<void>;
}

export interface ServiceDefinition {
  migrations: readonly Migrations[];
  create(context: Context): Promise<Service>;
}

export function later(instant: string, millis: number): string {
  return new Date(Date.parse(instant) + millis).toISOString();
}
