import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { ConfigError } from '@banca/runtime/config';
import { causeOf } from '@banca/runtime/log';
import type { LoadedTitle } from '@banca/sdk/definition';
import { SHIPPED_TITLES } from '../shipped.ts';
import { checkDeclaration, checkRoutes, clashOf, defaultPortOf } from './declaration.ts';
import { locate } from './locate.ts';
import { sdkUrls } from './sdk-entries.ts';

let isHooked = false;

/** Lets this thread import TypeScript, and `banca/sdk` from any folder. */
export function hookImports(): void {
  if (isHooked) return;
  isHooked = true;
  register('./hooks.js', { parentURL: import.meta.url, data: sdkUrls() });
}

/** Adds the titles of these folders or packages to `others`. One that is named twice is loaded once. */
export async function withOutsideTitles(
  others: readonly LoadedTitle[],
  sources: readonly string[],
): Promise<LoadedTitle[]> {
  const titles = [...others];
  for (const source of sources) {
    const { folder, entry } = locate(source);
    if (titles.some((title) => title.source === folder)) continue;
    try {
      hookImports();
      const module = (await import(pathToFileURL(entry).href)) as { default?: unknown };
      const definition = checkDeclaration(module.default);
      if (Object.hasOwn(SHIPPED_TITLES, definition.id))
        throw new Error(`its id "${definition.id}" is taken by a title that comes with Banca`);
      const title = {
        ...definition,
        folder,
        source: folder,
        port: definition.port ?? defaultPortOf(definition.id),
      };
      const clash = titles.map((other) => clashOf(title, other)).find(Boolean);
      if (clash) throw new Error(clash);
      checkRoutes(title);
      titles.push(title);
    } catch (error) {
      throw new ConfigError(`title ${source}: ${causeOf(error)}`, { cause: error });
    }
  }
  return titles;
}
