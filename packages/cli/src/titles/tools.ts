import type { TitleDefinition } from '@banca/sdk/definition';
import type { TitleTools } from '@banca/sdk/tools';
import { type TitleOptions, titlesOf } from './option.ts';

export async function toolsOf({ tools }: TitleDefinition): Promise<TitleTools> {
  return (await tools?.())?.default ?? {};
}

export async function allTools(options: TitleOptions = {}): Promise<TitleTools[]> {
  return Promise.all((await titlesOf(options)).map(toolsOf));
}
