import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { SEARCH_ROUTES } from '@banca/contracts/routes/search';
import { NEAR_ACCOUNTS } from '@banca/wallet/search';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addOperator, playerIn } from '../operators/tenants.ts';
import { csvAt, startDeployment } from './deployment.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };

let deployment, home, acme, late, early;
beforeAll(async () => {
  deployment = await startDeployment();
  home = deployment.operator;
  acme = await addOperator(home, 'acme', {
    currencies: [{ code: 'BRL' }, { code: 'USD' }],
    timeZone: 'Asia/Tokyo',
  });
  for (const id of ['rui', 'rui ', 'RUI', 'Ruí Costa', 'ru', '100%', 'acme']) await home.deposit(id, 1000);
  // 23:50 and 00:10 in Tokyo.
  deployment.moveTo('2026-03-10 11:50');
  late = await (await playerIn(acme, 'rui-acme', 'USD', 100_000)).play(FLIP);
  deployment.moveTo('2026-03-10 12:10');
  early = await (await playerIn(acme, 'rui-acme', 'USD')).play({ game: 'besouro-turbo', stakeCents: 100 });
});
afterAll(() => deployment?.stop());

const search = (key, text) => key.call(SEARCH_ROUTES.search, { query: { text } });
const playersFor = async (key, text) => (await search(key, text)).players.map(({ playerId }) => playerId);
const idsOf = ({ rounds }) => rounds.map(({ roundId }) => roundId);

test('the exact id comes first, then those that differ in case, spaces or accents, or are longer', async () => {
  const [first, ...near] = await playersFor(home, 'rui ');
  expect([first, near.sort()]).toEqual(['rui ', ['RUI', 'rui', 'Ruí Costa'].sort()]);
  expect(await playersFor(home, 'ruicosta')).toEqual(['Ruí Costa']);
  expect(await playersFor(home, '%')).toEqual([]);
  expect(await playersFor(home, '100%')).toEqual(['100%']);
});

test("no text finds another operator's player or round", async () => {
  expect(await playersFor(home, 'acme')).toEqual(['acme']);
  expect(await playersFor(home, ' ')).not.toContain('rui-acme');
  expect((await search(acme, ' ')).players).toEqual([{ playerId: 'rui-acme', currencies: ['USD'] }]);
  expect((await search(home, late.roundId)).rounds).toEqual([]);
  expect((await home.call(SEARCH_ROUTES.settledRounds, { query: { date: '2026-03-10' } })).rounds).toEqual(
    [],
  );
});

test('a round is found by eight digits of its id or more, in any case', async () => {
  for (const length of [8, 9, 15, 36])
    expect((await search(acme, ` ${late.roundId.slice(0, length).toUpperCase()}`)).rounds).toMatchObject([
      { roundId: late.roundId, playerId: 'rui-acme', currency: 'USD', game: 'flip' },
    ]);
  expect((await search(acme, late.roundId.slice(0, 7))).rounds).toEqual([]);
});

test("rounds are listed by the operator's days and by title", async () => {
  const ofDay = async (query) =>
    idsOf(await acme.call(SEARCH_ROUTES.settledRounds, { query: { currency: 'USD', ...query } }));
  expect(await ofDay({ date: '2026-03-10' })).toEqual([late.roundId]);
  expect(await ofDay({ date: '2026-03-11' })).toEqual([early.roundId]);
  expect(await ofDay({ date: '2026-03-11', game: 'flip' })).toEqual([]);
  const ofPlayer = async (days) =>
    idsOf(
      await acme.call(OPERATOR_ROUTES.playerFile, {
        params: { playerId: 'rui-acme' },
        query: { currency: 'USD', ...days },
      }),
    );
  expect(await ofPlayer({ to: '2026-03-10' })).toEqual([late.roundId]);
  expect(await ofPlayer({ from: '2026-03-11' })).toEqual([early.roundId]);
});

test('near ids are read from their index, among many accounts', async () => {
  const plan = await deployment.database.transaction(async (tx) => {
    await tx.exec(`set local search_path = wallet;
      insert into accounts (player_id, posted_cents, posted_at) select 'p' || n, 0, now() from generate_series(1, 5000) n;
      analyze accounts`);
    const { rows } = await tx.query(`explain ${NEAR_ACCOUNTS}`, [['p1']]);
    return JSON.stringify(rows);
  });
  expect(plan).toContain('accounts_by_near_id');
  expect(plan).not.toMatch(/Seq Scan|Sort/);
});

test.each(['players/rui-acme/statement.csv?', 'reports/daily.csv?from=2026-03-10&'])(
  '%s has words in place of every code on request, and the same figures',
  async (path) => {
    const read = async (query) =>
      (await csvAt(acme, `/v1/${path}currency=USD&locale=pt-BR${query}`))
        .slice(1)
        .split('\r\n')
        .map((line) => line.split(';'));
    const [codes, words] = [await read(''), await read('&translate=true')];
    expect(words[0].filter((heading) => codes[0].includes(heading))).toEqual([]);
    expect(words.flat().filter((cell) => /^[a-z_]+$/.test(cell))).toEqual([]);
    const figures = (rows) => rows.flat().filter((cell) => /^-?\d/.test(cell));
    expect(figures(words)).toEqual(figures(codes));
    expect(figures(words).length).toBeGreaterThan(5);
  },
);
