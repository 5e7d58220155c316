import { z } from 'zod';
import type { Code } from './codes.ts';
import type { Permission } from './permissions.ts';

/** `service` routes are on the services' own ports, under the service key. */
export type Caller = 'anyone' | 'player' | 'operator' | 'service';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** With `{name}` for each parameter. */
  readonly path: string;
  readonly caller: Caller;
  /** What an operator's key needs for the route. */
  readonly permission?: Permission;
  readonly summary: string;
  /** More for the API document, in Markdown. */
  readonly description?: string;
  /** Its own refusals, besides those that any request can get: Banca's codes, or a title's. */
  readonly refusals?: readonly (Code | Uppercase<string>)[];
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** What the API document shows as the body, where the handler checks it and the router does not. */
  readonly documentedBody?: z.ZodType;
  /** In place of `body`: the request is a file of one of these media types, which the handler gets as bytes. */
  readonly uploadTypes?: readonly string[];
  /** The reply's media type, where it is not JSON. */
  readonly replyType?: string;
  /** For a service route that may take longer than a call between services usually gets. */
  readonly timeoutMs?: number;
  /** Absent for a 204. */
  readonly reply?: z.ZodType;
  /** The status of success, where it is not 200 or 204. */
  readonly status?: number;
  readonly needsIdempotencyKey?: true;
  /** May answer 202 with `Location` when the time limit passes. */
  readonly mayDefer?: true;
  readonly bodyLimitBytes?: number;
}

export type Parsed<R extends Route, Part extends 'params' | 'query' | 'body' | 'reply'> =
  R extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

export const MAX_FILE_BYTES = 1_048_576;

export const SHEET_TYPES = [
  'application/json',
  'text/csv',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
] as const;

/** Exact figures may take seconds to work out. */
export const MATHS_TIMEOUT_MS = 100_000;

export const dryRunQuery = z.strictObject({ dryRun: z.enum(['true', 'false']).default('false') });
