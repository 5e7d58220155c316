import { DEFAULT_SETTINGS, operatorChange } from '@banca/contracts/operator';
import { expect, test } from 'vitest';
import { changeOf, draftOf, PATHS } from './settings.ts';

const edited = (fields, before = DEFAULT_SETTINGS) =>
  changeOf({ ...draftOf(before), fields: { ...draftOf(before).fields, ...fields } }, before);

test('the form has a field for every setting', () => {
  const { rules, wallet, currencies: _rows, ...plain } = operatorChange.shape;
  const ofWallets = wallet.unwrap().options.flatMap(({ shape }) => Object.keys(shape));
  const settings = [
    ...Object.keys(plain),
    ...Object.keys(rules.unwrap().shape).map((name) => `rules.${name}`),
    ...ofWallets.filter((name) => name !== 'signingKey').map((name) => `wallet.${name}`),
  ];
  expect(new Set(PATHS)).toEqual(new Set(settings));
});

test('only what was edited is sent, with the name', () =>
  expect(edited({ rtp: '0.97', origins: 'https://a.example/\n\n https://b.example' })).toEqual({
    change: { name: 'Banca', rtp: 0.97, origins: ['https://a.example', 'https://b.example'] },
  }));

test('an empty secret keeps the one in use, and an emptied limit is removed', () => {
  const before = {
    ...DEFAULT_SETTINGS,
    maxWinCents: 5,
    wallet: { kind: 'softswiss', url: 'https://a.example' },
  };
  expect(JSON.parse(JSON.stringify(edited({ 'wallet.timeoutMs': '900', maxWinCents: '' }, before)))).toEqual({
    change: { name: 'Banca', maxWinCents: null, wallet: { ...before.wallet, timeoutMs: 900 } },
  });
});

test.each([
  [{ seriesSize: '1.000' }, 'seriesSize'],
  [{ seriesSize: '' }, 'seriesSize'],
  [{ timeZone: 'Sao Paulo' }, 'timeZone'],
  [{ timeZone: '' }, 'timeZone'],
  [{ name: ' ' }, 'name'],
  [{ origins: 'https://a.example/games' }, 'origins'],
  [{ 'rules.minRoundMs': '60001' }, 'rules.minRoundMs'],
  [{ 'wallet.kind': 'caleta', 'wallet.url': 'https://a.example' }, 'wallet.publicKey'],
])('%j is refused, naming %s', (fields, fault) => expect(edited(fields)).toEqual({ fault }));
