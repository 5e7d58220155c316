/* `banca/sdk/tools`: for a title with audit checks or commands of its own. */

import type { Parsed, Route } from '@banca/contracts/route';
import type { z } from 'zod';
import type { AuditCheck } from './audit.ts';
import { below, type Words } from './fair.ts';
import type { Plan } from './series/plan.ts';
import type { Referee } from './series/screen-check.ts';
import type { ParSheet } from './study.ts';
import type { Verdict } from './verify.ts';

export * from './audit.ts';
export { seriesAudit } from './series/audit.ts';
export { fetchSeries } from './series/fetch.ts';

/** What a title adds to the command line. Its service never loads it. */
export interface TitleTools {
  readonly audit?: readonly AuditCheck[];
  readonly commands?: readonly TitleCommand[];
  /** `banca publish ID`, for a title with a publishing route of its own. */
  readonly publish?: PublishCommand;
  /** `banca solve`: from a draft, the file that returns an RTP. Throws MathsError if there is none. */
  solve?(this: void, bytes: Uint8Array, options: SolveOptions): Promise<unknown>;
  /** For `banca series check`, in a title that can be sold as tickets. */
  readonly referee?: Referee;
  /** For a title that is always sold in series, whose tables and screens are of its own kind. */
  readonly series?: {
    plan(file: unknown, size: number): Plan<object>;
    verify(this: void, address: string, terminal: Terminal): Promise<Verdict>;
    /** Returns the exit code. */
    check(options: { tickets: number; seed: string; json?: true }, terminal: Terminal): Promise<number>;
  };
  /** The ways in which the title scales words, for `banca rng test`. */
  readonly rngSubjects?: readonly RngSubject[];
  /** The title's lines of `banca roll`. */
  rolls?(serverSeed: string, clientSeed: string, nonce: number): Record<string, number>;
}

export interface SolveOptions {
  rtp: number;
  name?: string;
  /** A prize table's size. */
  tickets?: number;
}

export interface CommandOption {
  /** As in the help: `--out <file>`, or `--json`. `--stake-cents` arrives as `stakeCents`. */
  readonly flags: string;
  readonly description: string;
  readonly required?: true;
  /** Throws an error that says what the value must be. */
  readonly parse?: (text: string) => unknown;
  readonly fallback?: string | number;
}

export const JSON_OPTION: CommandOption = { flags: '--json', description: 'print JSON' };

/** `banca NAME`. A MathsError makes it exit 1, and any other error 2. */
export interface TitleCommand<Options = Record<string, unknown>> {
  readonly name: string;
  readonly description: string;
  /** It arrives among the options, under its name. */
  readonly argument?: { readonly name: string; readonly description: string };
  readonly options: readonly CommandOption[];
  /** Returns the exit code. */
  run(options: Options, terminal: Terminal): Promise<number>;
}

/** What the command line lends to a title's command, so that it reads and prints as Banca's own do. */
export interface Terminal {
  /** JSON from a file, or from standard input for `-`. */
  readMathsFile(path: string): Promise<unknown>;
  /** Throws unless the file can be written. Ask before long work. */
  checkWritable(path: string): Promise<void>;
  /** Throws unless the text is an http or https URL. `what` names it in the error. */
  httpUrl(what: string, text: string): URL;
  /** Waits out a rate limit or a short outage. `what` names the reply in errors, as in "a series". */
  fetchJson<Reply>(url: URL, schema: z.ZodType<Reply>, what: string): Promise<Reply>;
  readonly onProgress: (done: number, total: number) => void;
  sheetText(sheet: ParSheet): string;
  /** Returns the exit code that goes with the verdict. */
  printVerdict(verdict: Verdict, json: boolean): number;
}

type UploadRoute = Route & { query: z.ZodObject; reply: z.ZodType };

export interface PublishCommand<R extends UploadRoute = UploadRoute> {
  readonly description: string;
  readonly route: R;
  /** Each is sent in the query, beside `dryRun`. */
  readonly options?: readonly CommandOption[];
  summary(reply: Parsed<R, 'reply'>): string[];
}

/** A parser of options that are whole numbers in a range. */
export function wholeNumberIn(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (!(value >= min && value <= max)) throw new Error(`It must be a whole number from ${min} to ${max}.`);
    return value;
  };
}

/** A parser of options that are an RTP. */
export function rtpOption(text: string): number {
  const [, digits, sign] = /^(\d*[.,]?\d+)(%?)$/.exec(text) ?? [];
  const value = Number(`${digits?.replace(',', '.')}${sign ? 'e-2' : ''}`);
  if (!(value > 0 && value < 1))
    throw new Error('It must be a fraction or a percentage under 100%, such as 0.96 or 96%.');
  return value;
}

/** JSON with a strip to a line, as a mathematician would want to read it. */
export function mathsFileText(file: unknown): string {
  const listOfWords = /\[\n\s*(?:"?[\w.-]+"?,?\n\s*)+\]/g;
  return `${JSON.stringify(file, null, 2).replace(listOfWords, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))}\n`;
}

/** A share as a percentage, with every digit that it has. */
export function exactPercent(share: number): string {
  return `${Number((share * 100).toFixed(10))}%`;
}

/** Turns one round's words into draws. */
export type Scaling = (words: Words) => () => number;

export interface RngSubject {
  name: string;
  range: number;
  perRound: number;
  scaling: Scaling;
}

export function integersBelow(range: number): Scaling {
  return (words) => () => below(words, range);
}

export function integerSubject(name: string, range: number, perRound: number): RngSubject {
  return { name, range, perRound, scaling: integersBelow(range) };
}
