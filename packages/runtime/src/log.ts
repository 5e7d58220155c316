import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

export function createLogger(service: string, level: string, destination?: DestinationStream): Logger {
  return pino({ level, base: { service, pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}

/** The message alone: an error's other fields may hold a query's parameters. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
