import { readFileSync } from 'node:fs';
import { gatewayList } from '@banca/contracts/documents/route-lists';
import { round } from '@banca/contracts/round';
import { codesOf } from '@banca/contracts/title-api';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';
import { TITLES } from '../system/titles.ts';

const page = readFileSync(assetPath('docs/api.md'), 'utf8');

const byFirstCell = ([a], [b]) => a.localeCompare(b);

/** The rows of the one table under a heading, without its head. */
function rowsUnder(heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^\|(.*)\|$/gm)]
    .slice(2)
    .map(([, row]) => row.split('|').map((cell) => cell.replaceAll('`', '').trim()));
}

test('the page lists every code, with its status and meaning', () => {
  expect(rowsUnder('Errors').sort(byFirstCell)).toEqual(
    Object.entries(codesOf(TITLES))
      .map(([code, [status, meaning]]) => [code, String(status), meaning])
      .sort(byFirstCell),
  );
});

test("the page lists every route but the back office's, with its caller", () => {
  const { 'Support and finance': _backOffice, ...listed } = gatewayList(TITLES);
  expect(
    rowsUnder('Routes')
      .map(([route, caller]) => [route, caller])
      .sort(byFirstCell),
  ).toEqual(
    Object.values(listed)
      .flatMap((routes) => Object.values(routes))
      .map(({ method, path, caller }) => [`${method} ${path}`, caller])
      .sort(byFirstCell),
  );
});

test('the page lists every field of a round', () => {
  const fields = rowsUnder('The round').flatMap(([names]) => names.split(', '));
  expect(fields.sort()).toEqual(Object.keys(round.shape).sort());
});
