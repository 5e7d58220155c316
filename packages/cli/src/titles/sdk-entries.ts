import { pathToFileURL } from 'node:url';
import { assetPath } from '@banca/runtime/assets';

/** What a title may import on the server, and the source of each. The bundle has an entry for each. */
export const SDK_ENTRIES: Readonly<Record<string, string>> = {
  sdk: 'packages/sdk/src/index.ts',
  'sdk/server': 'packages/sdk/src/server.ts',
  'sdk/sheets': 'packages/sdk/src/sheets/index.ts',
  'sdk/testing': 'packages/sdk/src/testing.ts',
  'sdk/tools': 'packages/sdk/src/tools.ts',
};

export function bundledNameOf(entry: string): string {
  return entry.replaceAll('/', '-');
}

/** By specifier: the modules of the code that is running, be it the sources or the bundle. */
export function sdkUrls(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(SDK_ENTRIES).map(([entry, source]) => [
      `banca/${entry}`,
      import.meta.url.endsWith('.ts')
        ? pathToFileURL(assetPath(source)).href
        : new URL(`./${bundledNameOf(entry)}.js`, import.meta.url).href,
    ]),
  );
}
