import pino, { type DestinationStream, type Logger } from 'pino';
import { ConfigError, type Env } from './config.ts';

export type { Logger };

const LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];

export function logLevel(env: Env): string {
  const level = env.BANCA_LOG_LEVEL || 'info';
  if (!LEVELS.includes(level)) throw new ConfigError(`BANCA_LOG_LEVEL must be one of ${LEVELS.join(', ')}`);
  return level;
}

/** A file, or standard output. Lines written in a burst go out together, and a stalled reader loses lines, not memory. */
export function logDestination(file?: string): ReturnType<typeof pino.destination> {
  // Each line copies what has gathered for the next write, so that is kept short.
  return pino.destination({ dest: file ?? 1, sync: false, maxWrite: 4096, maxLength: 16 * 1024 * 1024 });
}

export function createLogger(service: string, level: string, destination?: DestinationStream): Logger {
  return pino(
    { level, base: { service, pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime },
    destination,
  );
}

/** The message alone: an error's other fields may hold a query's parameters. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
