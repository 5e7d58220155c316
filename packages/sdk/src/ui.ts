// All that a title's screens import. In a page it is the shell's own copy, so there is one React and one session.
export {
  type CSSProperties,
  Fragment,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from 'react';
export { call } from './ui/api/client.ts';
export { useLoad } from './ui/api/use-load.ts';
export type { Formats } from './ui/i18n/formats.ts';
export { type Locale, texts, useFormats, useLocale, useText, type Translated } from './ui/i18n/locale.ts';
export { cssVariables } from './ui/parts/css-variables.ts';
export { Dialog } from './ui/parts/dialog.tsx';
export { Fitted } from './ui/parts/fitted.tsx';
export { Icon, type IconName } from './ui/parts/icon.tsx';
export { ErrorNotice, Notice, Pending } from './ui/parts/notice.tsx';
export type { Presenter } from './ui/round/play-state.ts';
export { GameFrame } from './ui/round/game-frame.tsx';
export { HelpEnding, HelpSection, HelpTable } from './ui/round/help.tsx';
export { SERIES_TEXT, SeriesRules, type ShownSeries, TicketLabel, useSeries } from './ui/round/series.tsx';
export { StakePicker } from './ui/round/stake-picker.tsx';
export { ROUND_TEXT } from './ui/round/text.ts';
export { Timeline } from './ui/round/timeline.ts';
export { useInView } from './ui/round/use-in-view.ts';
export { useKeys } from './ui/round/use-keys.ts';
export { type GameProps, type Play, usePlay } from './ui/round/use-play.ts';
export { playedAt, useStake } from './ui/round/use-stake.ts';
export { arpeggio, type Note } from './ui/sound/synth.ts';
export { Store, useStore } from './ui/store.ts';
export { defineUi, type Publishing, type Sheet, type TitleUi } from './ui/title-ui.ts';
export { canShowPicture } from './ui/session/pictures.ts';
