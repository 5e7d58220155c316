import { existsSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { TITLE_LIST, type TitleEntry } from '@banca/contracts/title-list';
import { assetPath } from '@banca/runtime/assets';
import { artPath, type BrowserFiles, buildBrowserFiles, sourceOf } from '@banca/runtime/browser-files';
import type { FastifyInstance } from 'fastify';
import mime from 'mime';

export const PAGES_FOLDER = assetPath('packages/web/dist');

export interface TitleFolder {
  id: string;
  name: string;
  folder: string;
}

/** The web build has compiled these already, and the installed package has no source of theirs. */
function isShipped({ id, folder }: TitleFolder): boolean {
  return resolve(folder) === assetPath('services', id);
}

export function hasScreen(title: TitleFolder): boolean {
  return (
    sourceOf(title.folder, 'ui') !== undefined ||
    (isShipped(title) && existsSync(join(PAGES_FOLDER, 'titles', title.id, 'ui.js')))
  );
}

function entryOf(title: TitleFolder, compiled: BrowserFiles): TitleEntry {
  const { id, name } = title;
  const ifThere = (path: string): string | null =>
    (isShipped(title) ? existsSync(join(PAGES_FOLDER, path)) : compiled.has(path)) ? path : null;
  return {
    id,
    name,
    ui: ifThere(`/titles/${id}/ui.js`),
    styles: ifThere(`/titles/${id}/ui.css`),
    rules: ifThere(`/titles/${id}/rules.js`),
    cover: ifThere(artPath(id, 'cover.svg')),
    scene: ifThere(artPath(id, 'scene.svg')),
  };
}

async function compile({ id, folder }: TitleFolder): Promise<BrowserFiles> {
  try {
    return await buildBrowserFiles(id, folder);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`The title "${id}" cannot be compiled for the browser. ${reason}`, { cause: error });
  }
}

/** Lists the titles for the pages, and serves the files of those from outside. */
export async function serveTitleFiles(pages: FastifyInstance, titles: readonly TitleFolder[]): Promise<void> {
  const outside = await Promise.all(titles.filter((title) => !isShipped(title)).map(compile));
  const compiled: BrowserFiles = new Map(outside.flatMap((files) => [...files]));
  // By prefix, since a file's name may hold characters that the router would read as a pattern.
  for (const { id } of titles.filter((title) => !isShipped(title))) {
    for (const pattern of [
      `/titles/${id}/*`,
      ...['*', 'cover.svg', 'scene.svg'].map((file) => artPath(id, file)),
    ])
      pages.get<{ Params: { '*'?: string } }>(pattern, ({ params }, reply) => {
        const path = pattern.replace('*', () => params['*'] ?? '');
        const contents = compiled.get(path);
        if (!contents) return reply.callNotFound();
        return reply
          .type(mime.getType(extname(path)) ?? 'application/octet-stream')
          .header('cache-control', 'no-cache')
          .send(contents);
      });
  }
  const entries = titles.map((title) => entryOf(title, compiled));
  pages.get(TITLE_LIST.path, () => entries);
}
