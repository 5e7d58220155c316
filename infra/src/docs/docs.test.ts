import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(assetPath(path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(assetPath(folder), { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
const prose = (page) => read(page).replace(/^```.*?^```$/gms, '');
const pages = ['README.md', ...filesIn('docs', /\.md$/)];

const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.for(pages)('every link in %s leads somewhere', (page) => {
  const links = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(assetPath(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('the configuration reference has exactly the settings that the product reads', () => {
  const namesIn = (text) => new Set(text.match(/\b(BANCA|KAFKA)_[A-Z_]*[A-Z]\b|\bDATABASE_URL\b/g));
  const folders = [
    ...readdirSync(assetPath('packages')).map((name) => `packages/${name}`),
    ...readdirSync(assetPath('services')).map((name) => `services/${name}`),
  ];
  const source = folders
    .filter((folder) => existsSync(assetPath(`${folder}/src`)))
    .flatMap((folder) => filesIn(`${folder}/src`, /(?<!\.test)\.ts$/))
    // These set up a broker, and their names are the broker's own.
    .filter((file) => !/local\/src\/(containers|kafka-jars)\.ts$/.test(file))
    .map(read)
    .join('\n')
    // A comment may give an example of a name.
    .replace(/^\s*\/\*\*.*\*\/$/gm, '');
  const plain = (names) =>
    [...names]
      .filter((name) => !/(CYBER_SAMPA_URL|DB_PASSWORD)$/.test(name))
      .sort((a, b) => a.localeCompare(b));
  expect(plain(namesIn(read('docs/configuration.md')))).toEqual(plain(namesIn(source)));
});
