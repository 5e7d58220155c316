import pg from 'pg';
import { expect, test } from 'vitest';
import { databaseUrlFor } from './provision.ts';

const password = 'p@ss/word:100%#?&ok';
const urlOf = (DATABASE_URL) =>
  databaseUrlFor({ DATABASE_URL, BANCA_CYBER_SAMPA_DB_PASSWORD: password }, 'cyber-sampa');

test.for([
  'postgres://admin:secret@db.test:6543/games',
  'postgresql://db.test:6543/games?user=admin&password=secret',
])("a service's URL made from %s holds nothing of the administrator's", (url) => {
  const client = new pg.Client({ connectionString: urlOf(url) });
  expect([client.user, client.password, client.host, client.port, client.database]).toEqual([
    'games_cyber_sampa',
    password,
    'db.test',
    6543,
    'games',
  ]);
  expect(urlOf(url)).not.toMatch(/admin|secret/);
});

test.for([
  'games',
  'mysql://db.test/games',
  'postgres://db.test',
  'postgres:///games?host=db.test',
  `postgres://db.test/${'a'.repeat(41)}`,
])('%s is refused by name', (url) => {
  expect(() => urlOf(url)).toThrow(/^DATABASE_URL must/);
});
