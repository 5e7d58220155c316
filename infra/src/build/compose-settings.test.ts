import { readFileSync } from 'node:fs';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const read = (path) => readFileSync(assetPath(path), 'utf8');

test('docker-compose.yml passes on every setting that the docs list for the gateway and the titles', () => {
  const { services } = parse(read('docker-compose.yml'), { merge: true });
  const passed = Object.values(services).flatMap(({ environment }) => Object.keys(environment));
  const listed = read('docs/configuration.md')
    .split('\n## ')
    .filter((section) => /^(Gateway|Titles|Wallet)\n/.test(section))
    .flatMap((section) => section.match(/(?<=^\| `)BANCA_\w+(?=`)/gm));
  expect(listed).toContain('BANCA_CYBER_SAMPA_MATHS');
  expect(listed.filter((name) => !passed.includes(name))).toEqual([]);
});
