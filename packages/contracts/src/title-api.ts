import type { z } from 'zod';
import type { GameInfo } from './catalogue.ts';
import { CODES, type Code, type CodeTable } from './codes.ts';
import type { AnyBet } from './round.ts';
import type { Route } from './route.ts';

export interface TitleRefusal {
  readonly status: number;
  readonly meaning: string;
  /** The requests that can get it, for the API document. A title's own routes list theirs. */
  readonly on?: readonly ('bet' | 'action')[];
}

/** A title's own refusal codes, in capitals. */
export type TitleRefusals = Readonly<Record<string, TitleRefusal>>;

/** A route that not every title has. */
export interface TitleRoute {
  /** On the title's own port. */
  readonly service: Route;
  /**
   * The gateway's route, under `/v1/games/ID/`. The gateway checks the caller and passes the request on, with the
   * session's `playerId` as a parameter. An upload goes through the title's importer.
   */
  readonly gateway?: Route;
  /** Where the gateway's route has another name than the key. */
  readonly gatewayOperationId?: string;
  /** Where a shipped title's path has `{game}` for its id: the answer for another title; by default, NOT_FOUND. */
  readonly otherwise?: Code;
}

/** What a title adds to the API. */
export interface TitleApi {
  readonly exampleBet: AnyBet;
  /** For a title whose bets need more than a stake: each that is on sale, given its `info`. Casinos list them to give. */
  betsOnSale?(info: GameInfo): AnyBet[];
  /** The shape of the rules' `view`. */
  readonly result: z.ZodObject;
  /** `gameInfo`, extended with what `describe` adds. */
  readonly info?: z.ZodObject;
  /** By the action's type. */
  readonly actions?: Readonly<Record<string, z.ZodObject>>;
  /** Further schemas that the documents should name. Generated clients take their class names from the keys. */
  readonly schemas?: Readonly<Record<string, z.ZodType>>;
  readonly refusals?: TitleRefusals;
  /** By operationId. */
  readonly routes?: Readonly<Record<string, TitleRoute>>;
}

/** All that the API documents need of a title. */
export interface TitleContract {
  readonly id: string;
  readonly name: string;
  readonly port: number;
  readonly hasScreen?: boolean;
  readonly rules: { readonly betSchema: z.ZodType; readonly choices?: object };
  readonly api: TitleApi;
}

/** Every refusal code of a deployment, with its status and meaning. */
export function codesOf(titles: readonly { api: TitleApi }[]): CodeTable {
  const own = titles.flatMap(({ api }) => Object.entries(api.refusals ?? {}));
  return {
    ...CODES,
    ...Object.fromEntries(own.map(([code, { status, meaning }]) => [code, [status, meaning]])),
  };
}
