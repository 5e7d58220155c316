import { judgingMaths } from '@banca/lab/simulate/output';
import { LARGEST_MATHS_BYTES, readJsonFile } from '@banca/runtime/json-file';
import type { LoadedTitle } from '@banca/sdk/definition';
import { ticketVersionOf } from '@banca/sdk/series/offline';
import { loadTitle } from '../titles/load.ts';
import { sourcesOf, type TitleOptions } from '../titles/option.ts';

export interface MathsOptions extends TitleOptions {
  variant?: string;
  rtp?: string;
  file?: string;
  json?: true;
}

async function fileOf(
  { id, study }: LoadedTitle,
  { file, variant, rtp = '0.94' }: MathsOptions,
): Promise<unknown> {
  if (file !== undefined) return readJsonFile(file, LARGEST_MATHS_BYTES);
  const profiles: Record<string, Readonly<Record<string, unknown>> | undefined> = {
    ...study.profiles,
    0.94: study.shipped,
  };
  const files = profiles[rtp];
  if (!files) throw new Error(`${id} has no profile for an RTP of ${rtp}`);
  if (variant === undefined) return Object.values(files)[0];
  if (!Object.hasOwn(files, variant))
    throw new Error(`there is no variant ${variant}; there are ${Object.keys(files).join(', ')}`);
  return files[variant];
}

/** Runs a command on a maths file that could be published. A MathsError makes it exit 1. */
export async function onMaths(
  game: string,
  options: MathsOptions,
  run: (title: LoadedTitle, file: unknown, variant: string) => Promise<void>,
): Promise<void> {
  const title = await loadTitle(game, sourcesOf(options));
  const file = await fileOf(title, options);
  await judgingMaths(options.json, () => run(title, file, title.study.parSheet(file).variant));
}

export function printTicketMaths(game: string, options: MathsOptions): Promise<void> {
  return onMaths(game, options, async ({ rules }, ordinary) => {
    const { version, file } = ticketVersionOf(rules, ordinary);
    console.log(options.json ? JSON.stringify({ mathVersion: version, file }) : version);
  });
}
