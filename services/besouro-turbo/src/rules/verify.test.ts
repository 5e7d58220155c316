import { describe, expect, test } from 'vitest';
import { replay, sha256Hex, wordsOf } from 'banca/sdk';
import { pricedRows, tableVersionOf } from './prize-table.ts';
import { merkleProof, pageHash, rootOfPath } from 'banca/sdk';
import { drawTicket, ticketIdOf, unsoldAtOpening } from 'banca/sdk';
import { SHIPPED_MATHS } from './shipped.ts';
import { besouroTurbo } from './title.ts';
import { verifyPayouts, verifySeries } from './verify-series.ts';

const maths = besouroTurbo.readMaths(SHIPPED_MATHS);
const seriesId = '500-1';
const table = {
  name: 'three-pages',
  rows: [
    { cardsMultiple: 0, zBallPattern: null, tickets: 1200 },
    { cardsMultiple: 1, zBallPattern: null, tickets: 1100 },
    { cardsMultiple: 10, zBallPattern: null, tickets: 120 },
    { cardsMultiple: 0, zBallPattern: 'linha', tickets: 80 },
  ],
};
const tableVersion = tableVersionOf(table);
const digestsOf = (position) => [sha256Hex(`own ${position}`), sha256Hex(`screen ${position}`)];

const pages = [];
const unsold = unsoldAtOpening(table);
for (let position = 0; position < 2500; position++) {
  if (position % 1000 === 0) pages.push({ unsold: [...unsold], sales: [] });
  const ticketId = ticketIdOf(`round ${position}`, '2026-04-03T12:00:00Z', 19);
  pages.at(-1).sales.push({ position, ticketId, ...drawTicket(unsold, wordsOf(digestsOf(position))[0]) });
}
const hashes = pages.map((page) => pageHash(seriesId, tableVersion, page));

/** The parts of a record that the title reads. `row` lets a cheating house play another prize, faithfully. */
function recordOf(position, row = pages[Math.floor(position / 1000)].sales[position % 1000].row) {
  const pageNumber = Math.floor(position / 1000);
  const { cardsMultiple, zBallPattern } = table.rows[row];
  const draw = {
    seriesId,
    tableVersion,
    ticketId: pages[pageNumber].sales[position % 1000].ticketId,
    row,
    cardsMultiple,
    zBallPattern,
  };
  const input = { bet: { stakeCents: 500 }, basis: null, draw };
  const offers = besouroTurbo.choices.offers(
    maths,
    replay(besouroTurbo, maths, input, digestsOf(position), []),
  );
  const state = replay(
    besouroTurbo,
    maths,
    input,
    digestsOf(position),
    offers.slice(0, 1).map(({ action }) => action),
  );
  const round = {
    roundId: `round ${position}`,
    result: besouroTurbo.view(maths, state),
    winCents: besouroTurbo.payout(maths, state),
  };
  return structuredClone({
    ...input,
    round,
    evidence: { table, log: { page: pages[pageNumber], ...merkleProof(hashes, pageNumber) } },
  });
}

function notPassed(position, record) {
  const { checks } = besouroTurbo.verify(maths, record, wordsOf(digestsOf(position)));
  return checks
    .filter(({ status }) => status !== 'passed')
    .map(({ name, status, detail }) => `${name} ${status}: ${detail}`)
    .join('\n');
}

const WIN = pages[1].sales.find(({ position, row }) => row === 2 && position > 1100).position;
const Z_BALL = pages[1].sales.find(({ row }) => row === 3).position;

test.each([0, 999, 1000, WIN, Z_BALL, 2000, 2499])(
  'sale %i of a closed series passes every check',
  (position) => {
    const { checks, fields } = besouroTurbo.verify(maths, recordOf(position), wordsOf(digestsOf(position)));
    expect(checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
      'screen passed',
      'ticket passed',
      'draw passed',
    ]);
    expect(fields).toMatchObject({ drawChecked: true, logHash: merkleProof(hashes, 0).logHash });
  },
);

test('while the series is on sale, the draw alone is unchecked', () => {
  const record = recordOf(WIN);
  record.evidence.log = null;
  expect(notPassed(WIN, record)).toMatch(/^draw unchecked: series 500-1 was still on sale[^\n]*$/);
});

describe('tampering is caught', () => {
  const sale = (record) => record.evidence.log.page.sales[WIN % 1000];
  test.each([
    ['the amount', (record) => (record.round.winCents += 1), /^screen failed: the screen pays 5000/],
    ['the order of the balls', (record) => record.round.result.balls.reverse(), /^screen failed/],
    ['the order of the cards', (record) => record.round.result.cards.reverse(), /^screen failed/],
    [
      'the beetles',
      (record) => (record.round.result.beetles = [{ number: 1, trigger_after_ball: 3 }]),
      /^screen failed/,
    ],
    ['a missing result', (record) => (record.round.result = null), /^screen failed: result/],
    [
      'a prize that no screen shows',
      (record) => (record.draw.cardsMultiple = 18),
      /^screen failed: no screen/,
    ],
    ['a missing draw', (record) => (record.draw = null), /^ticket failed: draw/],
    ['missing evidence', (record) => (record.evidence = null), /^ticket failed: evidence/],
    [
      "another round's ticket",
      (record) => (record.round.roundId = 'another'),
      /^ticket failed: .* not this round's/,
    ],
    [
      "another stake's series",
      (record) => (record.draw.seriesId = '50-1'),
      /^ticket failed: .* not sold at this stake/,
    ],
    [
      'the prize table',
      (record) => (record.evidence.table.rows[1].cardsMultiple = 2),
      /^ticket failed: the prize table/,
    ],
    ['the row', (record) => (record.draw.row = 0), /^ticket failed: row 0/],
    [
      'a sale left out',
      (record) => record.evidence.log.page.sales.shift(),
      /^draw failed: page 1 .* not whole/,
    ],
    [
      "the round's sale left out",
      (record) => record.evidence.log.page.sales.splice(WIN % 1000, 1),
      /^draw failed: .* exactly once/,
    ],
    [
      'the order of the sales',
      (record) => record.evidence.log.page.sales.reverse(),
      /^draw failed: sale 1000 is missing/,
    ],
    [
      "another sale's row",
      (record) => (record.evidence.log.page.sales[3].row ^= 1),
      /^draw failed: sale 1003 names row/,
    ],
    ['the pick', (record) => (sale(record).pick += 1), /^draw failed: the seeds pick/],
    [
      'the number left',
      (record) => (record.evidence.log.page.unsold[0] += 1),
      /^draw failed: the tickets left/,
    ],
    [
      "another sale's ticket",
      (record) => (record.evidence.log.page.sales[0].ticketId = pages[0].sales[0].ticketId),
      /^draw failed: page 1 is not part/,
    ],
    ['the path', (record) => record.evidence.log.path.reverse(), /^draw failed: page 1 is not part/],
    ['the root', (record) => (record.evidence.log.logHash = hashes[0]), /^draw failed: page 1 is not part/],
  ])('in %s', (_part, tamper, fault) => {
    const record = recordOf(WIN);
    tamper(record);
    expect(notPassed(WIN, record)).toMatch(fault);
  });

  test('when a Z-Ball was bought and not paid', () => {
    const record = recordOf(Z_BALL);
    record.round.winCents = 0;
    expect(notPassed(Z_BALL, record)).toMatch(/^screen failed: the screen pays 5000/);
  });

  test('when the house swaps a winning ticket for a losing one, whatever it then logs', () => {
    const record = recordOf(WIN, 0);
    expect(notPassed(WIN, record)).toMatch(
      /^draw failed: the pick falls in row 2, and the round played row 0$/,
    );
    sale(record).row = 0;
    expect(notPassed(WIN, record)).toMatch(/^draw failed: sale \d+ names row 0/);
    sale(record).pick = 0;
    expect(notPassed(WIN, record)).toMatch(/^draw failed/);
  });
});

test('every page of a log of any length has a path to one root, from its own place alone', () => {
  for (let count = 1; count <= 20; count++) {
    const leaves = Array.from({ length: count }, (_, page) => sha256Hex(String(page)));
    leaves.forEach((leaf, page) => {
      const { logHash, path } = merkleProof(leaves, page);
      expect(logHash).toBe(merkleProof(leaves, 0).logHash);
      expect(
        leaves.flatMap((_, place) => (rootOfPath(leaf, place, count, path) === logHash ? place : [])),
      ).toEqual([page]);
    });
  }
});

test('the hashes of a log are the documented ones', () => {
  const page = { unsold: [1, 0], sales: [{ position: 0, ticketId: 'T', pick: 0, row: 0 }] };
  expect(pageHash('5-1', 'v', page)).toBe(sha256Hex('5-1\nv\n1,0\n0,T,0,0'));
  expect(merkleProof(['a', 'b', 'c'], 2)).toEqual({
    logHash: sha256Hex(`${sha256Hex('ab')}c`),
    path: [sha256Hex('ab')],
  });
});

test.each([
  ['untouched', () => {}, /^passed: 2500 sales/],
  ['still on sale', (series) => (series.status = 'open'), /^unchecked/],
  ['with another table', (series) => (series.prizeTable[0].tickets += 1), /^failed: the prize table/],
  ['with another hash', (series) => (series.logHash = hashes[0]), /^failed: the sale log hashes/],
  ['short of a sale', (_series, log) => log.pop(), /^failed: the page from sale 2000 has 499/],
  ['with a prize changed', (_series, log) => (log[WIN].row = 0), /^failed: sale \d+ names row 0/],
  [
    'with a ticket changed',
    (_series, log) => (log[7].ticketId = log[8].ticketId),
    /^failed: the sale log hashes/,
  ],
])('a whole sale log is judged rightly when %s', async (_state, tamper, verdict) => {
  const series = structuredClone({
    seriesId,
    tableVersion,
    tableName: table.name,
    prizeTable: table.rows,
    status: 'closed',
    ...merkleProof(hashes, 0),
  });
  const log = structuredClone(pages.flatMap((page) => page.sales));
  tamper(series, log);
  const { status, detail } = await verifySeries(series, async (first) => log.slice(first, first + 1000));
  expect(`${status}: ${detail}`).toMatch(verdict);
});

test("a series' published totals must each be its table's", () => {
  const totals = {
    ticketsSold: 2500,
    stakesCents: 2500 * 500,
    cardsPaidCents: 2300 * 500,
    zBallsBought: 50,
    zBallsDeclined: 30,
    zBallCostsCents: 50 * 4000,
    zBallPaidCents: 50 * 5000,
    zBallDeclinedCents: 30 * 5000,
  };
  const prizeTable = pricedRows(maths, table, 500);
  const statusOf = (reconciliation) =>
    verifyPayouts({ seriesId, stakeCents: 500, prizeTable, reconciliation }).status;
  expect(['balanced', 'offers_open', 'mismatch'].map((status) => statusOf({ ...totals, status }))).toEqual([
    'passed',
    'unchecked',
    'failed',
  ]);
  expect(statusOf(null)).toBe('unchecked');
  for (const [name, value] of Object.entries(totals))
    expect(statusOf({ ...totals, status: 'balanced', [name]: value + 1 }), name).toBe('failed');
});
