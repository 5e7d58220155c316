import { readFileSync } from 'node:fs';
import { CODES } from '@banca/contracts/codes';
import { GATEWAY_LIST } from '@banca/contracts/documents/route-lists';
import { round } from '@banca/contracts/round';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';

const page = readFileSync(assetPath('docs/api.md'), 'utf8');

/** The rows of the one table under a heading, without its head. */
function rowsUnder(heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^\|(.*)\|$/gm)]
    .slice(2)
    .map(([, row]) => row.split('|').map((cell) => cell.replaceAll('`', '').trim()));
}

test('the page lists every code, with its status and meaning', () => {
  expect(rowsUnder('Errors')).toEqual(
    Object.entries(CODES).map(([code, [status, meaning]]) => [code, String(status), meaning]),
  );
});

test("the page lists every route but the back office's, with its caller", () => {
  const { 'Support and finance': _backOffice, ...listed } = GATEWAY_LIST;
  expect(rowsUnder('Routes').map(([route, caller]) => [route, caller])).toEqual(
    Object.values(listed)
      .flatMap((routes) => Object.values(routes))
      .map(({ method, path, caller }) => [`${method} ${path}`, caller]),
  );
});

test('the page lists every field of a round', () => {
  const fields = rowsUnder('The round').flatMap(([names]) => names.split(', '));
  expect(fields.sort()).toEqual(Object.keys(round.shape).sort());
});
