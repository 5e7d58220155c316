import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMaths } from '../rules/maths.ts';
import { SHIPPED_MATHS, SHIPPED_TABLES } from '../rules/shipped.ts';
import { DigestWords, sha256Hex } from 'banca/sdk';
import { migrate } from '@banca/runtime/db/migrate';
import { connectPglite } from '@banca/runtime/db/pglite';
import { settingsOf } from '@banca/runtime/title/host';
import { titleService } from '@banca/runtime/title/service';
import { storageOf, writerOf } from '@banca/runtime/title/storage';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import title from '../index.ts';
import { firstTable } from './first-table.ts';
import { chooseTable, publishedSeller, publishFirstTable } from '@banca/runtime/title/series/published';
import { Lanes } from '@banca/runtime/title/series/open-series';
import { offerSeries, sellTickets } from '@banca/runtime/title/series/selling';
import { DEFAULT_POOL } from '@banca/runtime/title/series/stock';
import { seriesRules } from './series.ts';

const NOW = '2026-04-03T12:00:00.000Z';
const maths = readMaths(SHIPPED_MATHS);
const { production, sandbox } = SHIPPED_TABLES;
const tenMillion = {
  name: 'big',
  rows: production.rows.map((row) => ({ ...row, tickets: row.tickets * 10 })),
};
const tiny = {
  name: 'tiny',
  rows: [
    { cardsMultiple: 0, zBallPattern: null, tickets: 1 },
    { cardsMultiple: 1, zBallPattern: null, tickets: 9 },
  ],
};
const seller = publishedSeller(seriesRules(maths, tiny));
let pglite, db;

beforeAll(async () => {
  pglite = await PGlite.create();
  db = await connectPglite(pglite, 'besouro-turbo');
  await migrate(db, titleService({ ...title, folder: join(import.meta.dirname, '../..') }).migrations);
});
afterAll(() => pglite?.close());

const rows = (text) => db.read((reader) => reader.query(text));

async function sell(tx, stakes, pool = DEFAULT_POOL, from = seller) {
  const buyers = stakes.map((stakeCents, index) => ({
    roundId: randomUUID(),
    pool,
    stakeCents,
    words: new DigestWords(sha256Hex(String(index))),
  }));
  const spies = ['load', 'write', 'query'].map((method) => vi.spyOn(tx, method));
  const draws = await sellTickets(writerOf(tx), from, NOW, buyers);
  return { draws, statements: spies.flatMap((spy) => spy.mock.calls).length };
}
const sold = (stakes, pool, from) => db.transact([], (tx) => sell(tx, stakes, pool, from));

test('ten million tickets open as one number for each prize, and sell in two statements a batch as a thousand do', async () => {
  await publishFirstTable(storageOf(db), seller, tenMillion, [25], NOW);
  await publishFirstTable(storageOf(db), seller, sandbox, [50], NOW);
  expect(await rows('select unsold from stocks where stake_cents = 25')).toEqual([
    { unsold: tenMillion.rows.map(({ tickets }) => tickets) },
  ]);
  expect(await rows('select 1 from sales union all select 1 from sale_pages')).toEqual([]);
  await sold([25, 50]);
  for (const stakes of [Array(400).fill(25), Array(400).fill(50), [50, 25, 50]])
    expect((await sold(stakes)).statements).toBe(2);
});

test('one batch may run through several series, and each sells its table', async () => {
  await publishFirstTable(storageOf(db), seller, tiny, [100], NOW);
  const { draws } = await sold(Array(31).fill(100));
  const wins = (id) => draws.filter((draw) => draw.seriesId === id).map((draw) => draw.cardsMultiple);
  for (const id of ['100-1', '100-2', '100-3']) expect(wins(id).sort().join('')).toBe('0111111111');
  expect(await rows('select id from series where stake_cents = 100 and log_hash is null')).toEqual([
    { id: '100-4' },
  ]);
});

test("another pool sells series of its own, in as few statements, and then from its operator's table", async () => {
  await publishFirstTable(storageOf(db), seller, tiny, [500], NOW);
  const pool = { id: 'acme in USD', operator: 'acme' };
  const [{ seriesId }] = (await sold([500], pool)).draws;
  expect(seriesId).toMatch(/^500-[0-9a-f]{16}-1$/);
  expect((await sold([500, 500], pool)).statements).toBe(2);

  const scope = { storage: storageOf(db, { actor: 'ana', operator: 'acme', at: NOW }), pool };
  await chooseTable(scope, seller, { game: title.id, table: sandbox, stakesCents: [500], at: NOW });
  const tablesSold = async (to) =>
    (await sold(Array(11).fill(500), to)).draws.map((draw) => draw.tableVersion.split('@')[0]);
  expect(await tablesSold(pool)).toEqual([...Array(7).fill('tiny'), ...Array(4).fill('sandbox')]);
  expect(await tablesSold({ id: 'acme in JPY', operator: 'acme' })).toEqual(Array(11).fill('sandbox'));
  for (const other of [DEFAULT_POOL, { id: 'zeta in USD', operator: 'zeta' }])
    expect(await tablesSold(other)).toEqual(Array(11).fill('tiny'));
});

test('a batch that fails sells nothing and closes nothing', async () => {
  await publishFirstTable(storageOf(db), seller, tiny, [200], NOW);
  const state = () =>
    Promise.all(
      ['stocks', 'series', 'sales', 'sale_pages'].map((name) => rows(`table ${name} order by 1, 2`)),
    );
  const before = await state();
  const failing = db.transact([], async (tx) => {
    await sell(tx, Array(15).fill(200));
    throw new Error('cut off');
  });
  await expect(failing).rejects.toThrow('cut off');
  expect(await state()).toEqual(before);
});

test("an operator's table outlasts a restart, and neither table replaces a series that has sold", async () => {
  await publishFirstTable(storageOf(db), seller, tiny, [1000, 2000], NOW);
  await sold([1000, 2000]);
  const scope = { storage: storageOf(db, { actor: 'operator', at: NOW }), pool: DEFAULT_POOL };
  await chooseTable(scope, seller, { game: title.id, table: sandbox, stakesCents: [1000], at: NOW });
  await publishFirstTable(storageOf(db), seller, production, [1000, 2000], NOW);
  expect(
    await rows(`select split_part(table_version, '@', 1) as now, split_part(next_table_version, '@', 1) as next
      from stocks where stake_cents in (1000, 2000) order by stake_cents`),
  ).toEqual([
    { now: 'tiny', next: 'sandbox' },
    { now: 'tiny', next: 'production' },
  ]);
});

test('a table published while a series has sold nothing replaces it at once, in that operator alone', async () => {
  await publishFirstTable(storageOf(db), seller, tiny, [5000], NOW);
  const scope = { storage: storageOf(db, { actor: 'operator', at: NOW }), pool: DEFAULT_POOL };
  await chooseTable(scope, seller, { game: title.id, table: sandbox, stakesCents: [5000], at: NOW });
  expect(
    await rows(`select id, split_part(table_version, '@', 1) as name, interrupted_after as sold,
      reconciliation->>'status' as status from series where stake_cents = 5000 order by id`),
  ).toEqual([
    { id: '5000-1', name: 'tiny', sold: 0, status: 'balanced' },
    { id: '5000-2', name: 'sandbox', sold: null, status: null },
  ]);
  const [other] = (await sold([5000], { id: 'acme in USD', operator: 'acme' })).draws;
  expect(other.tableVersion).toMatch(/^tiny@/);
});

test.each([
  ['a new table', 300, 3, sandbox],
  ['a lower setting', 400, 1, tiny],
])(
  'after %s, several series of a stake all sell out, and none is followed by its like',
  async (_, stakeCents, count, table) => {
    const settings = { seriesPerStake: 3 };
    const wide = { ...seller, lanes: new Lanes({ settingsOf: () => settings }) };
    const storage = storageOf(db, { actor: 'operator', at: NOW });
    const offered = async () =>
      (await offerSeries(storage, wide, [{ pool: DEFAULT_POOL, stakeCents }], NOW))[0];
    const buy = async (tickets) => (await sold(Array(tickets).fill(stakeCents), DEFAULT_POOL, wide)).draws;
    await publishFirstTable(storage, wide, tiny, [stakeCents], NOW);
    expect((await offered()).seriesIds).toEqual([`${stakeCents}-1`, expect.any(String), expect.any(String)]);
    const begun = () =>
      rows(
        `select id from series where stake_cents = ${stakeCents} and closed_at is null and id in (select series_id from sales)`,
      );
    while ((await begun()).length < 3) await buy(1);

    const before = await offered();
    settings.seriesPerStake = count;
    await chooseTable({ storage, pool: DEFAULT_POOL }, wide, {
      game: title.id,
      table,
      stakesCents: [stakeCents],
      at: NOW,
    });
    expect(await offered()).toEqual(before);
    const draws = [];
    while ((await offered()).seriesIds?.some((id) => before.seriesIds.includes(id)))
      draws.push(...(await buy(7)));
    draws.push(...(await buy(10)));

    const names = draws.map(({ tableVersion }) => tableVersion.split('@')[0]);
    expect(names.slice(names.indexOf(table.name))).toEqual(names.filter((name) => name === table.name));
    const series =
      await rows(`select id, closed_at is null as "isOpen", split_part(table_version, '@', 1) as name,
    (select count(*)::int from sales where series_id = id) as sold from series where stake_cents = ${stakeCents}`);
    expect(series.filter(({ isOpen }) => isOpen).map(({ name }) => name)).toEqual(
      Array(count).fill(table.name),
    );
    expect(new Set(series.filter(({ isOpen }) => !isOpen).map((each) => each.sold))).toEqual(new Set([10]));
  },
);

test('the first table is small in the sandbox alone, and a setting that names none is refused', async () => {
  const first = (isSandbox, name) =>
    firstTable(settingsOf({ name: title.id, isSandbox, env: { BANCA_BESOURO_TURBO_TABLE: name } }), maths);
  expect(await Promise.all([first(true), first(false), first(true, 'production')])).toEqual([
    sandbox,
    production,
    production,
  ]);
  await expect(first(false, 'no-such.json')).rejects.toThrow(
    /BANCA_BESOURO_TURBO_TABLE must be .*no-such\.json/,
  );
});

test.for(['utf8', 'utf16le'])(
  'a first table saved in %s with a byte order mark loads',
  async (encoding, { onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), 'banca-table-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'table.json');
    writeFileSync(path, `\uFEFF${JSON.stringify(tenMillion)}`, encoding);
    expect(
      await firstTable(
        settingsOf({ name: title.id, isSandbox: false, env: { BANCA_BESOURO_TURBO_TABLE: path } }),
        maths,
      ),
    ).toEqual(tenMillion);
  },
);
