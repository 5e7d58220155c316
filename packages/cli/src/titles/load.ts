import { assetPath } from '@banca/runtime/assets';
import type { LoadedTitle, TitleDefinition } from '@banca/sdk/definition';
import { SHIPPED_IDS, SHIPPED_TITLES, type ShippedId } from '../shipped.ts';

async function loadShipped(id: ShippedId): Promise<LoadedTitle> {
  const definition: TitleDefinition = (await SHIPPED_TITLES[id]()).default;
  if (definition.port === undefined) throw new Error(`${id} ships with Banca, so it must declare its port`);
  return { ...definition, port: definition.port, folder: assetPath('services', id) };
}

/** The shipped titles, or only those named, and then the ones in these folders or packages. */
export async function loadTitles(
  sources: readonly string[] = [],
  shipped: readonly ShippedId[] = SHIPPED_IDS,
): Promise<LoadedTitle[]> {
  const titles = await Promise.all(shipped.map(loadShipped));
  return sources.length === 0 ? titles : (await import('./outside.ts')).withOutsideTitles(titles, sources);
}

/** One title, and no other's code: a shipped one by its id, or else the one that `sources` has under that id. */
export async function loadTitle(id: string, sources: readonly string[] = []): Promise<LoadedTitle> {
  const shipped = SHIPPED_IDS.find((each) => each === id);
  if (shipped) return loadShipped(shipped);
  const outside = await loadTitles(sources, []);
  const title = outside.find((each) => each.id === id);
  if (title) return title;
  const known = [...SHIPPED_IDS, ...outside.map((each) => each.id)].join(', ');
  throw new Error(`there is no title "${id}": choose one of ${known}, or add it with --title`);
}
