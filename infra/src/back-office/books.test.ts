import { readFileSync } from 'node:fs';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { besouroInfo } from '@banca/besouro-turbo/rules/schemas';
import { flipInfo } from '@banca/flip/rules/schemas';
import { assetPath } from '@banca/runtime/assets';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buyMany, GAME } from '../system/besouro-tickets.ts';
import {
  answer,
  csvAt,
  type Deployment,
  offeredTicket,
  sessionOf,
  startDeployment,
  ticket,
  upload,
} from './deployment.ts';
import { twoDaysOfBooks } from './stories.ts';
import { verifyRecord } from '../system/titles.ts';

let deployment: Deployment;
beforeAll(async () => {
  deployment = await startDeployment();
});
afterAll(() => deployment?.stop());

const catalogueOf = (game: string) => deployment.operator.call(PUBLIC_ROUTES.game, { params: { game } });
const today = () => deployment.operator.call(OPERATOR_ROUTES.dailyReport);

describe('the daily report', () => {
  test('cuts days in São Paulo, carries open rounds over, and reconciles with the ledger', async () => {
    await twoDaysOfBooks(deployment);
    const path = '/v1/reports/daily.csv?from=2026-03-09&to=2026-03-09';
    const [english, brazilian] = [
      await csvAt(deployment.operator, path),
      await csvAt(deployment.operator, `${path}&locale=pt-BR`),
    ];
    expect(english).toMatch(
      /^date,game,currency,rounds,wagered,wins,gross_revenue,open_rounds,in_open_rounds,actual_rtp,/,
    );
    expect(english).toMatch(
      /\r\n2026-03-09,besouro-turbo,BRL,2,6.00,3.00,3.00,2,10.00,0.500000,.*,too_few_rounds,yes,yes\r\n$/,
    );
    expect(brazilian).toBe(`\ufeff${english.replaceAll(',', ';').replaceAll('.', ',')}`);
  });

  test("weighs each case's exact RTP by what was wagered on it", async () => {
    deployment.moveTo('2026-03-12 12:00');
    const player = await deployment.operator.player(10_000);
    const { cases } = flipInfo.parse(await catalogueOf('flip'));
    let expectedCents = 0;
    let winCents = 0;
    for (const { id, priceCents, rtp } of cases) {
      winCents += (await player.play({ game: 'flip', caseId: id, stakeCents: priceCents })).winCents;
      expectedCents += rtp * priceCents;
    }
    await player.play({ game: 'cyber-sampa', stakeCents: 100 });
    const [flip, sampa] = (await today()).totals;
    expect(flip).toMatchObject({ rounds: 5, wageredCents: 4300, winCents, actualRtp: winCents / 4300 });
    expect(flip?.theoreticalRtp).toEqual({
      low: expect.closeTo(expectedCents / 4300, 12),
      high: expect.closeTo(expectedCents / 4300, 12),
    });
    expect(sampa?.theoreticalRtp?.high).toBeCloseTo(0.94, 3);
    expect(sampa?.theoreticalRtp?.low).toBeLessThan(sampa!.theoreticalRtp!.high);
  });

  test('reads the same whichever live series the same money came from', async () => {
    const reports: string[] = [];
    const days = [
      [
        '2026-03-14',
        [
          [100, 10],
          [200, 0],
        ],
      ],
      [
        '2026-03-15',
        [
          [100, 4],
          [200, 3],
        ],
      ],
    ] as const;
    for (const [date, tickets] of days) {
      deployment.moveTo(`${date} 12:00`);
      await deployment.operator.deposit('buyer', 1000);
      for (const [stakeCents, multiple] of tickets) await ticket(deployment, 'buyer', stakeCents, multiple);
      const both =
        JSON.stringify(await today()) + (await csvAt(deployment.operator, '/v1/reports/daily.csv'));
      reports.push(both.replaceAll(date, 'DATE'));
    }
    expect(reports[0]).toContain('"wageredCents":300,"winCents":1000');
    expect(reports[1]).toBe(reports[0]);
    for (const { seriesId } of besouroInfo.parse(await catalogueOf(GAME)).series)
      expect(reports[0]).not.toContain(seriesId);
  });

  test('says so when the rounds and the ledger differ', async () => {
    deployment.moveTo('2026-03-17 12:00');
    await deployment.operator.deposit('forged', 1000);
    await deployment.database.query(
      `insert into wallet.ledger (ref, kind, at, round_id, player_id, player_cents, counter_account, counter_cents, posted_cents)
       values (gen_random_uuid(), 'win', '2026-03-17T15:00Z', gen_random_uuid(), 'forged', 7, 'house', -7, 1007)`,
      [],
    );
    expect(await today()).toMatchObject({ reconciled: false, days: [{ ledger: { differenceCents: -7 } }] });
    expect(await csvAt(deployment.operator, '/v1/reports/daily.csv')).toMatch(/,no\r\n$/);
  });

  test.each([
    ['from=2026-01-02&to=2026-01-01', 'from: must not be after'],
    ['from=2025-01-01&to=2026-01-01', 'at most 92 days'],
    ['from=2999-01-01&to=2999-01-01', 'must not be after today'],
    ['from=2026-02-30', 'from: must be a date'],
    ['to=01/02/2026', 'to: must be a date'],
  ])('refuses %s', async (query, cause) => {
    const reply = await deployment.operator.send('GET', `/v1/reports/daily?${query}`);
    expect(reply).toMatchObject({ status: 400, body: { detail: expect.stringContaining(cause) } });
  });
});

describe('support', () => {
  test("a round's file has its money, choices and maths version, and its record once the seed is revealed", async () => {
    deployment.moveTo('2026-04-01 12:00');
    await deployment.operator.deposit('dora', 1000);
    const offered = await offeredTicket(deployment, 'dora');
    const fileOf = () =>
      deployment.operator.call(OPERATOR_ROUTES.roundFile, { params: { roundId: offered.roundId } });
    expect(await fileOf()).toMatchObject({
      playerId: 'dora',
      postings: [],
      reservedCents: 100,
      record: null,
    });

    await answer(deployment, 'dora', offered, 'zball');
    const file = await fileOf();
    expect(
      file.postings.map(({ kind, amountCents, postedCents }) => [kind, amountCents, postedCents]),
    ).toEqual([
      ['purchase', -800, 200],
      ['stake', -100, 100],
      ['win', 1000, 1100],
    ]);
    expect(file).toMatchObject({
      reservedCents: 0,
      record: null,
      round: {
        mathVersion: (await catalogueOf(GAME)).mathVersion,
        actions: [{ action: { type: 'zball' }, costCents: 800, by: 'player' }],
      },
    });
    await (await sessionOf(deployment, 'dora')).rotate();
    expect(verifyRecord((await fileOf()).record).allValid).toBe(true);
  });

  test("a statement's pages and its CSV have every posting once, and an id stays text", async () => {
    const playerId = '=HYPERLINK("x";"y"),1';
    deployment.moveTo('2026-04-02 23:50');
    for (let amountCents = 1; amountCents <= 21; amountCents++)
      await deployment.operator.deposit(playerId, amountCents);
    const params = { playerId };
    const first = await deployment.operator.call(OPERATOR_ROUTES.statement, { params });
    const second = await deployment.operator.call(OPERATOR_ROUTES.statement, {
      params,
      query: { cursor: first.nextCursor! },
    });
    expect([...first.postings, ...second.postings].map(({ amountCents }) => amountCents)).toEqual(
      Array.from({ length: 21 }, (_, index) => 21 - index),
    );
    expect(second).toMatchObject({
      openingCents: 0,
      depositedCents: 231,
      closingCents: 231,
      nextCursor: null,
    });

    const csv = await csvAt(
      deployment.operator,
      `/v1/players/${encodeURIComponent(playerId)}/statement.csv?locale=pt-BR`,
    );
    const lines = csv.trimEnd().split('\r\n');
    expect(lines).toHaveLength(22);
    expect(lines[1]).toMatch(
      /^"'=HYPERLINK\(""x"";""y""\),1";2026-04-02 23:5\d:\d\d;deposit;;;[\da-f-]{36};BRL;0,21;2,31$/,
    );
  });
});

describe('publishing', () => {
  const CASES = '/v1/games/flip/cases';
  const TABLES = `/v1/games/${GAME}/prize-tables`;
  const example = (name: string): string => readFileSync(assetPath(`docs/examples/${name}`), 'utf8');
  const [caseCsv, tableCsv] = [example('flip-case.csv'), example('besouro-turbo-table.csv')];

  async function stored(): Promise<unknown[]> {
    const tables = [
      'flip.catalogue',
      'flip.math_versions',
      'flip.operator_log',
      'besouro_turbo.stocks',
      'besouro_turbo.prize_tables',
      'besouro_turbo.operator_log',
    ];
    return Promise.all(
      tables.map(async (table) => (await deployment.database.query(`select * from ${table}`, [])).rows),
    );
  }

  test('a dry run gives the exact RTP, the same from CSV as from JSON, and stores nothing', async () => {
    const before = await stored();
    const ofCase = await upload(deployment.operator, `${CASES}?dryRun=true`, caseCsv);
    const ofTable = await upload(deployment.operator, `${TABLES}?dryRun=true`, tableCsv);
    // The second wheel weighs the two rare items 123,456 to 48,000, which gives the dearer 27,996 of its rolls.
    const secondWheelCents = (27_996 * 123_456 + 72_004 * 48_000) / 100_000;
    const meanCents =
      0.42 * 250 + 0.33 * 900 + 0.17 * 1750 + 0.064 * 4000 + 0.014 * 12_000 + 0.002 * secondWheelCents;
    expect(ofCase.body).toMatchObject({ published: false, rtp: expect.closeTo(meanCents / 1350, 12) });
    // The cards pay 9,020 stakes, and the Z-Balls 1,520 more for four fifths of that.
    expect(ofTable.body).toMatchObject({
      published: false,
      rtpWithoutZBall: 0.902,
      rtp: expect.closeTo(10_540 / 11_216, 12),
    });
    expect(await upload(deployment.operator, `${CASES}?dryRun=true`, example('flip-case.json'))).toEqual(
      ofCase,
    );
    expect(
      await upload(deployment.operator, `${TABLES}?dryRun=true`, example('besouro-turbo-table.json')),
    ).toEqual(ofTable);
    expect(await stored()).toEqual(before);
  });

  test.each([
    ['a bad last row', CASES, caseCsv.replace('R$ 1.234,56', 'a combinar'), 'row 10, column "Valor"'],
    [
      'a gap in the rolls',
      CASES,
      caseCsv.replace('99.950', '99.951'),
      'row 10: rolls 99950 to 99950 belong to no item',
    ],
    ['an overlap', CASES, caseCsv.replace('42.000', '41.000'), 'row 5: item "pipa-de-sao-joao": roll 41000'],
    ['a case that pays too much', CASES, caseCsv.replaceAll('13,50', '1,35'), 'the case returns 934.6291%'],
    ['an unknown pattern', TABLES, tableCsv.replace('Bingo', 'Xis'), 'row 16: there is no pattern named xis'],
    [
      'a prize twice',
      TABLES,
      tableCsv.replace(';11;', ';10;'),
      'row 10: 10× on the cards is already in row 9',
    ],
    ['a prize with no screen', TABLES, tableCsv.replace(';100;', ';399;'), 'row 12: no screen can show'],
    ['a stake that is not sold', `${TABLES}?stakeCents=7`, tableCsv, 'stakeCents: must be one of'],
    ['no file', CASES, '', 'empty'],
  ])('%s is refused with its place and cause, and nothing is stored', async (_, path, file, cause) => {
    const before = await stored();
    expect(await upload(deployment.operator, path, file)).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining(cause) },
    });
    expect(await stored()).toEqual(before);
  });

  test('a published case is played at once, its rounds keep their version, and the log has both', async () => {
    deployment.moveTo('2026-05-01 12:00');
    const player = await deployment.operator.player(10_000);
    const first = (await upload(deployment.operator, CASES, caseCsv)).body.mathVersion;
    const { roundId } = await player.play({ game: 'flip', caseId: 'arraia', stakeCents: 1350 });
    const second = (await upload(deployment.operator, CASES, caseCsv.replaceAll('13,50', '14,00'))).body
      .mathVersion;
    expect(second).not.toBe(first);
    expect((await player.play({ game: 'flip', caseId: 'arraia', stakeCents: 1400 })).mathVersion).toBe(
      second,
    );
    expect((await player.round(roundId)).mathVersion).toBe(first);
    const { entries } = await deployment.operator.call(OPERATOR_ROUTES.operatorLog, {
      query: { subject: 'flip/arraia' },
    });
    expect(entries).toMatchObject([
      { actor: 'operator', before: { mathVersion: first }, after: { mathVersion: second } },
      { before: null, after: { mathVersion: first } },
    ]);
  });

  test('a published table waits for the next series of a stake that has sold', async () => {
    await buyMany([await deployment.operator.player(100_000)], 500, 1, () => ({ type: 'decline' }));
    const onSale = await catalogueOf(GAME);
    const { tableVersion } = (await upload(deployment.operator, `${TABLES}?stakeCents=500`, tableCsv)).body;
    const { rows } = await deployment.database.query(
      'select stake_cents::int from besouro_turbo.stocks where next_table_version = $1',
      [tableVersion],
    );
    expect(rows).toEqual([{ stake_cents: 500 }]);
    expect(await catalogueOf(GAME)).toEqual(onSale);
    const { entries } = await deployment.operator.call(OPERATOR_ROUTES.operatorLog, {
      query: { action: 'prize-table.publish' },
    });
    expect(entries).toMatchObject([{ subject: 'besouro-turbo/500', after: { tableVersion } }]);
  });
});
