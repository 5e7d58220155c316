import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';
import { GAMES } from '../system/titles.ts';

const NOT_SOURCE = /^(node_modules|dist|\..*)$|\.test\.tsx?$/;

function sourcesUnder(folder) {
  return readdirSync(assetPath(folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .filter((path) => /\.([jt]sx?|css|html|sql)$/.test(path));
}

test('outside their own folders, only the list of shipped titles names one', () => {
  const anyTitle = new RegExp(GAMES.map((id) => id.split('-')[0]).join('|'), 'i');
  const naming = [...sourcesUnder('packages'), ...sourcesUnder('services')]
    .filter((path) => !GAMES.some((id) => path.startsWith(`services/${id}/`)))
    .filter((path) => anyTitle.test(path + readFileSync(assetPath(path), 'utf8')));
  expect(naming).toEqual(['packages/cli/src/shipped.ts']);
});
