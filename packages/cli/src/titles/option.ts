import type { LoadedTitle } from '@banca/sdk/definition';
import type { Command } from 'commander';

export interface TitleOptions {
  title?: string[];
}

export function withTitleOption(command: Command): Command {
  return command.option(
    '--title <path-or-package>',
    'add a title of your own to the shipped ones and those of BANCA_TITLES; may be repeated',
    (source: string, earlier?: string[]) => [...(earlier ?? []), source],
  );
}

export function sourcesOf({ title = [] }: TitleOptions, env = process.env): string[] {
  const listed = (env.BANCA_TITLES ?? '').split(',').map((source) => source.trim());
  return [...listed.filter(Boolean), ...title];
}

/** The shipped titles, then those of BANCA_TITLES and `--title`. */
export async function titlesOf(options: TitleOptions): Promise<LoadedTitle[]> {
  return (await import('./load.ts')).loadTitles(sourcesOf(options));
}
