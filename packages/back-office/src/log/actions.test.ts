import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '@banca/contracts/operator';
import { TOPICS } from '@banca/contracts/topics';
import { formatsFor } from '@banca/sdk/ui/i18n/formats';
import { expect, test } from 'vitest';
import { figuresFor } from '../figures.ts';
import { ACTIONS } from './actions.ts';
import { tellingOf } from './telling.ts';

const ROOT = join(import.meta.dirname, '../../../..');

function said(action, before, after, locale = 'en', currency = 'BRL') {
  const writing = { ...formatsFor(locale, currency), ...figuresFor(locale, 'America/Sao_Paulo') };
  const sentences = ACTIONS[action].say(tellingOf({ subject: 'ana', before, after }, locale, writing));
  return [sentences].flat().join(' ').replaceAll('\u00a0', ' ');
}

test('every action that the source logs has a sentence, and no other does', () => {
  const inside = (folder, recursive = false) =>
    readdirSync(folder, { recursive }).map((name) => join(folder, name));
  const sources = ['packages', 'services']
    .flatMap((group) => inside(join(ROOT, group)))
    .flatMap((folder) => inside(folder).filter((path) => path.endsWith('src')))
    .flatMap((folder) => inside(folder, true))
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .filter((source) => source.includes('logAction('));
  const dotted = sources.flatMap((source) => [
    ...source.matchAll(/['`]([a-z-]+\.(?:[a-z-]+|\$\{\w+\}))['`]/g),
  ]);
  const logged = dotted
    .flatMap(([, name]) => (/^player\.\$/.test(name) ? ['player.deposit', 'player.withdrawal'] : name))
    .filter((name) => !(name in TOPICS));
  expect([...new Set(logged)].sort()).toEqual(Object.keys(ACTIONS).sort());
});

test.each(Object.keys(ACTIONS))('%s is told in both languages, even with no fields', (action) => {
  const [en, ptBr] = ['en', 'pt-BR'].map((locale) =>
    said(action, null, { limits: { stakeCents: 1 } }, locale),
  );
  expect(en).not.toBe(ptBr);
  expect(en + ptBr).not.toMatch(/NaN|\[object|null/);
});

test('limits are told in money, minutes and local time, with what waits and what was cancelled', () => {
  const waiting = [{ change: { dayLossCents: 5000 }, from: '2026-03-10T02:00:00.000Z' }];
  const none = { limits: { dayLossCents: null }, pending: [] };
  const set = { limits: { dayLossCents: 400 }, pending: [] };
  expect(said('player.limits', none, set)).toBe('Set “Loss a day”: R$ 4.00.');
  expect(said('player.limits', none, set, 'pt-BR')).toBe('Definiu “Perda por dia”: R$ 4,00.');
  expect(said('player.limits', none, set, 'en', 'JPY')).toBe('Set “Loss a day”: ¥ 400.');
  expect(said('player.limits', set, { ...set, pending: waiting }, 'pt-BR')).toBe(
    'Pediu para abrandar “Perda por dia”: R$ 50,00, a partir de 09/03/2026, 23:00:00.',
  );
  expect(said('player.limits', { ...set, pending: waiting }, set)).toBe(
    'Cancelled the waiting change to “Loss a day”.',
  );
  expect(said('player.limits', { limits: { dayPlayMinutes: 90 } }, { limits: { dayPlayMinutes: 30 } })).toBe(
    'Changed “Minutes a day” from 90 min to 30 min.',
  );
});

test("an operator's settings are told by their names on the form", () =>
  expect(said('operator.put', null, { ...DEFAULT_SETTINGS, name: 'Acme', rtp: 0.97 })).toBe(
    'Added the operator “Acme”. Changed “RTP” from 94% to 97%.',
  ));
