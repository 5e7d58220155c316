import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import * as sampaReferee from '@banca/cyber-sampa/rules/tickets/referee';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import * as flipReferee from '@banca/flip/rules/referee';
import { flipStudy } from '@banca/flip/rules/study';
import { flip } from '@banca/flip/rules/title';
import { sha256Hex } from '@banca/sdk/fair';
import { ticketVersionOf } from '@banca/sdk/series/offline';
import { planTickets } from '@banca/sdk/series/planned';
import { checkTickets, openTicket } from '@banca/sdk/series/screen-check';
import { describe, expect, test } from 'vitest';
import { sevenAlike } from '../series-cost/seven-alike.ts';

const SIZES = [1000, 1001, 7777, 100_000, 1_000_000, 100_000_000];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const tableOf = (maths, size) => planTickets(maths, maths.chances, size).table;
const [reelSet] = Object.values(cyberSampaStudy.shipped);
const sampa = ticketVersionOf(cyberSampa, reelSet);
const cases = [flipStudy.shipped, ...Object.values(flipStudy.profiles)].flatMap((files) =>
  Object.values(files),
);

function expectPlans(maths, { rtp, hitRate }) {
  for (const size of SIZES) {
    const { rows } = tableOf(maths, size);
    expect(sum(rows.map((row) => row.tickets))).toBe(size);
    expect(Math.abs(sum(rows.map((row) => row.tickets * row.multiple)) / size - rtp)).toBeLessThanOrEqual(
      0.0005,
    );
    expect(
      Math.abs(sum(rows.map((row) => (row.multiple > 0 ? row.tickets : 0))) / size - hitRate),
    ).toBeLessThanOrEqual(0.01);
  }
}

test.each(cases)('the case $id is planned at every size, and its screens pay their tickets', (file) => {
  const maths = ticketVersionOf(flip, file);
  expectPlans(maths, flipStudy.parSheet(file));
  const report = checkTickets(flip, maths, tableOf(maths, 1e8), flipReferee, { tickets: 300, seed: 'test' });
  expect(report.examples).toEqual([]);
});

describe('Cyber Sampa', () => {
  const bet = { stakeCents: 100 };
  const table = tableOf(sampa, 1e8);
  const viewOf = (maths, state) => cyberSampa.view(maths, state, {});
  const ticket = (row, index) =>
    viewOf(
      sampa.maths,
      openTicket(cyberSampa, sampa.maths, table, { row, bet, digest: sha256Hex(`${index}`) }),
    );

  test('is planned at every size from 1,000, and says why not at 7', () => {
    expectPlans(sampa, cyberSampaStudy.parSheet(reelSet));
    expect(() => tableOf(sampa, 7)).toThrow(/a series of 7 tickets cannot meet the RTP/);
  });

  test('shows every prize of the largest table, under every nudge', () => {
    const report = checkTickets(cyberSampa, sampa, table, sampaReferee, {
      tickets: table.rows.length + 2000,
      seed: 'test',
    });
    expect(report).toMatchObject({ examples: [], prizes: table.rows.length });
    expect(report.choices).toBeGreaterThan(100);
  });

  test('has a referee that notices a screen which pays otherwise', () => {
    const file = { ...sampa.file, paytable: { ...reelSet.paytable, ENGRENAGEM: reelSet.paytable.BAR } };
    const report = checkTickets(cyberSampa, { ...sampa, file }, tableOf(sampa, 1000), sampaReferee, {
      tickets: 200,
      seed: 'test',
    });
    expect(report.faultyTickets).toBeGreaterThan(0);
  });

  test('makes the same library and the same screens for ever', () => {
    const screens = table.rows
      .filter((_, row) => row % 20 === 0)
      .map((_, index) => ticket(index * 20, index));
    expect([
      sampa.version,
      sha256Hex(JSON.stringify(screens.map((shown) => [shown.landed_stops, shown.bonus_session]))),
    ]).toMatchInlineSnapshot(`
      [
        "main@fe8af87a1536bf210e53aa02191464ed",
        "1411a23ee348ba87d969c562d963684996e4f19919053ffb1258f7d334534022",
      ]
    `);
  });

  test('shows seven alike on losing tickets as often as on losing spins', () => {
    const { onSpins, standardErrors } = sevenAlike(sampa, 20_000);
    expect(onSpins).toBeGreaterThan(0.01);
    expect(Math.abs(standardErrors)).toBeLessThan(3);
  });
});
