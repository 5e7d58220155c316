import { DEFAULT_SETTINGS } from '@banca/contracts/operator';
import { readFileBytes } from '@banca/runtime/json-file';
import type { TitleDefinition } from '@banca/sdk/definition';
import { importJson, isJsonList } from '@banca/sdk/sheets/imported';
import { decode } from '@banca/sdk/sheets/text';
import type { GatewayOptions } from './gateway-options.ts';

export interface FileOptions extends GatewayOptions {
  file?: string;
  live?: string;
  rtp?: number;
}

/** All that `banca publish` reads, and a JSON list of variants as well. */
async function readFiles({ importer }: TitleDefinition, path: string): Promise<unknown[]> {
  const bytes = await readFileBytes(path);
  if (isJsonList(bytes)) return JSON.parse(decode(bytes)) as unknown[];
  const read = importer ? (await importer()).default : importJson;
  return [(await read(bytes)).file];
}

/** The maths that `banca math` or `banca simulate` is asked about. */
export async function filesOf(title: TitleDefinition, options: FileOptions): Promise<unknown[]> {
  const { file, live, rtp } = options;
  if (file !== undefined) return readFiles(title, file);
  if (live !== undefined)
    return [(await (await import('./live-maths.ts')).liveMaths(options, title.id, live)).file];
  const { shipped, profiles = {} } = title.study;
  const files =
    rtp === undefined || (rtp === DEFAULT_SETTINGS.rtp && title.study.profiles) ? shipped : profiles[rtp];
  if (files) return Object.values(files);
  const known = title.study.profiles
    ? [DEFAULT_SETTINGS.rtp, ...Object.keys(profiles).map(Number)].sort((a, b) => a - b).join(', ')
    : '';
  throw new Error(`${title.id} has no profile of ${rtp}${known && `; choose one of ${known}`}`);
}
