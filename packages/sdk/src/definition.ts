import type { GameInfo } from '@banca/contracts/catalogue';
import type { Code, Refusal } from '@banca/contracts/codes';
import type { Fitting } from '@banca/contracts/maths';
import type { TitleApi, TitleRefusals } from '@banca/contracts/title-api';
import { plannedSeries } from './series/planned.ts';
import { seriesRoutes } from './series/routes.ts';
import { ticketsOf } from './series/tickets.ts';
import type { CreateServer } from './server.ts';
import type { Study } from './study.ts';
import type { Title, Types } from './title.ts';
import type { TitleTools } from './tools.ts';

/** A maths file under the name of its content, checked and ready for play. */
export interface MathsVersion<T extends Types> {
  variant: string;
  version: string;
  file: unknown;
  maths: T['Maths'];
}

/** The title's own part of what `GET /v1/games/{game}` shows. It may add the fields of its `api.info`. */
export type Description = Pick<GameInfo, 'rules' | 'stakesCents' | 'rtp'>;

export interface Imported<File = unknown> {
  file: File;
  /** Rewrites a message about the file's fields so that it names the sheet's rows. */
  locate: (detail: string) => string;
  /** The sheet's row for each item or prize of the file. */
  rowNumbers?: readonly number[];
  fitting?: Fitting;
}

/** Turns an operator's upload into a file to publish, or throws Refused. `banca/sdk/sheets` has the parts. */
export type Importer<File = unknown> = (bytes: Uint8Array) => Imported<File> | Promise<Imported<File>>;

/** As `() => import('./server/app.ts')`, so that only the process that needs the part loads it. */
export type Lazy<Part> = () => Promise<{ default: Part }>;

/**
 * A title, as the default export of its `src/index.ts`. Banca finds the rest in the title's folder: its screen
 * in `src/ui/index.tsx`, its pictures in `art/` and its tables in `migrations/`.
 */
export interface TitleDeclaration<T extends Types = Types> {
  /** The versions of Banca that the title works with, as an npm range such as `^1.1.0`. */
  readonly banca: string;
  /** Also gives the title its id and name. */
  readonly rules: Title<T>;
  readonly api: TitleApi;
  readonly study: Study<T>;
  /** The maths files to start with, one for each variant. */
  readonly maths: readonly unknown[];
  /** Where aggregators list it, as `Video Slots` or `Video Bingo`. By default, `Casual Games`. */
  readonly category?: string;
  /** Every round is a ticket, from prize tables that operators publish. Its server calls `sellSeries`. */
  readonly isAlwaysSeries?: true;
  /** Where its service listens by default. Without one, the id decides, from 8100 to 8999. */
  readonly port?: number;
  /** Gets a version for each variant on sale. A title whose server describes it may leave this out. */
  describe?(inPlay: readonly [MathsVersion<T>, ...MathsVersion<T>[]]): Description;
  /** For a title with routes, tables or settings of its own. */
  readonly server?: Lazy<CreateServer<T>>;
  /** For a title whose maths come as spreadsheets too. Without one, an upload must be JSON. */
  readonly importer?: Lazy<Importer>;
  /** For a title with audit checks or commands of its own. */
  readonly tools?: Lazy<TitleTools>;
}

export interface TitleDefinition<T extends Types = Types> extends TitleDeclaration<T> {
  readonly id: string;
  readonly name: string;
}

/** A title that Banca has found and checked. */
export interface LoadedTitle extends TitleDefinition {
  /** Absolute. */
  readonly folder: string;
  readonly port: number;
  /** What `--title` takes to load it in another process. A shipped title has none. */
  readonly source?: string;
}

export function defineTitle<T extends Types>(declaration: TitleDeclaration<T>): TitleDefinition<T> {
  const { rules, api } = declaration;
  const title = { id: rules.id, name: rules.name, ...declaration };
  if (!ticketsOf(rules)) return title;
  return { ...title, api: { ...api, routes: { ...api.routes, ...seriesRoutes(rules.id, plannedSeries) } } };
}

/** A `refuse` that takes the title's own codes as well as Banca's. */
export function refuserOf<Own extends TitleRefusals>(
  _own: Own,
): (code: Code | (keyof Own & string), detail: string) => Refusal {
  return (code, detail) => ({ code, detail });
}
