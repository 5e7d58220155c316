import type { GameInfo } from '@banca/contracts/catalogue';
import type { RefusalValues } from '@banca/contracts/codes';
import type { Action, AnyBet } from '@banca/contracts/round';
import type { ComponentType } from 'react';
import type { Check } from '../title.ts';
import type { Formats } from './i18n/formats.ts';
import type { Locale, Translated } from './i18n/locale.ts';
import type { GameProps } from './round/use-play.ts';

/** What a maths file holds, as staff check it before they publish. */
export interface Sheet {
  name: string;
  facts: readonly (readonly [label: string, value: string])[];
  columns: readonly (readonly [heading: string, kind?: 'number' | 'wide'])[];
  rows: readonly (readonly (string | null)[])[];
}

/** By a fault's code: the Portuguese for what the refusal's detail says in English, without its row. */
export type FaultSentences = Readonly<Record<string, (values: RefusalValues, formats: Formats) => string>>;

/** A title's own panel on the back office's Publish page. */
export interface Publishing {
  /** What the file is, as in "A prize table". */
  label: Translated;
  /** Where the file is posted, if not to `/v1/games/{game}/maths`. */
  path?: string;
  /** Whether staff may publish it for one stake alone. */
  perStake?: boolean;
  /** Says that it is published, and from when it is played. */
  published: Translated;
  describe(reply: unknown, locale: Locale, formats: Formats): Sheet;
  faults?: FaultSentences;
  /** A pay of the PAR sheet, where its label is not a name. */
  payLabel?(label: string, locale: Locale): string;
}

/** A sentence about a check, from its `values`. */
export type CheckSentence = string | ((values: NonNullable<Check['values']>, formats: Formats) => string);

/**
 * Words for each check, by its `code`. The topic claims nothing, since it heads a failed check too. `due` says what
 * the seeds and the rules give; a failed check adds that the record differs, unless `failed` has better words.
 */
export type CheckWords = Readonly<
  Record<string, readonly [topic: string, due: CheckSentence, failed?: CheckSentence]>
>;

/** The default export of a title's `src/ui/index.tsx`. */
export interface TitleUi {
  /** One sentence for the lobby's tile. */
  tagline: Translated;
  /** Goes beside the RTP on the tile, where that figure needs a word more. */
  rtpNote?(info: GameInfo, locale: Locale, formats: Formats): string;
  /** Plays rounds, and replays past ones. */
  Game: ComponentType<GameProps>;
  /** A sentence for each refusal code of the title's own. */
  refusals?: Readonly<Record<string, Translated>>;
  /** Words for the checks that the title's rules add to a verification. */
  checks?: Readonly<Record<Locale, CheckWords>>;
  /** A choice in words, or null to show it as it was stored. */
  describeAction?(action: Action, locale: Locale): string | null;
  /** What a bet said besides its stake. */
  describeBet?(bet: AnyBet, locale: Locale): Sheet['facts'];
  /** The bets that staff may give as free rounds, where a stake alone is not a whole bet. */
  freeBets?(catalogue: GameInfo): readonly { name: string; bet: AnyBet }[];
  publishing?: Partial<Publishing>;
}

export function defineUi(ui: TitleUi): TitleUi {
  return ui;
}
