import { TITLE_LIST, type TitleEntry } from '@banca/contracts/title-list';
import type { Title } from '../title.ts';
import { call } from './api/client.ts';
import type { TitleUi } from './title-ui.ts';

export interface LoadedTitle {
  id: string;
  name: string;
  files: TitleEntry;
  /** Null for a title that has no screen, or whose screen did not load. */
  ui: TitleUi | null;
}

const titles = new Map<string, LoadedTitle>();

/** The deployment's titles, in the lobby's order, once `loadTitles` has ended. */
export const TITLES: ReadonlyMap<string, LoadedTitle> = titles;

function importModule(url: string): Promise<Record<string, unknown>> {
  return import(/* @vite-ignore */ url) as Promise<Record<string, unknown>>;
}

/** One title's broken screen must not take the other titles with it. */
async function loadTitle(files: TitleEntry): Promise<LoadedTitle> {
  const module = files.ui === null ? null : await importModule(files.ui).catch(reportError);
  return { id: files.id, name: files.name, files, ui: (module?.default as TitleUi | undefined) ?? null };
}

export async function loadTitles(): Promise<void> {
  const loaded = await Promise.all((await call(TITLE_LIST)).map(loadTitle));
  for (const title of loaded) titles.set(title.id, title);
}

export function titleName(game: string): string {
  return titles.get(game)?.name ?? game;
}

/** Fetched only by those who verify. Empty if the deployment has no such title. */
export async function loadRules(game: string): Promise<Title[]> {
  const url = titles.get(game)?.files.rules;
  const exported = url ? Object.values(await importModule(url)) : [];
  return exported.filter((value): value is Title => (value as Partial<Title> | null)?.id === game);
}
