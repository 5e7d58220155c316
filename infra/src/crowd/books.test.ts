import type { Round } from '@banca/contracts/round';
import { expect, test } from 'vitest';
import { compareWithLedger } from './books.ts';
import { Journal } from './journal.ts';

const round = {
  roundId: 'r',
  game: 'flip',
  status: 'settled',
  wageredCents: 100,
  winCents: 250,
  actions: [],
  fairness: { serverSeedHash: 'hash', clientSeed: 'seed', nonce: 0 },
} as unknown as Round;
const booked = { id: 'r', playerId: 'ana', isRound: true, debitCents: 100, creditCents: 250 };

async function problemsOf(tell: (journal: Journal) => void, rows: object[]) {
  const journal = new Journal();
  journal.placed('r', 'ana');
  tell(journal);
  await compareWithLedger({ query: async () => ({ rows }) }, journal);
  return journal.problems;
}
const settled = (journal: Journal) => journal.shown(round);

test('a ledger that is what was told raises nothing', async () => {
  expect(await problemsOf(settled, [booked])).toEqual([]);
});

test.each<[string, (journal: Journal) => void, object[], string]>([
  ['a centavo less', settled, [{ ...booked, creditCents: 249 }], 'credits 249'],
  ['a double charge', settled, [{ ...booked, debitCents: 200 }], 'debits 200'],
  ['a lost round', settled, [], 'not in the ledger'],
  [
    'a transfer that nobody was told of',
    settled,
    [booked, { ...booked, id: 't', isRound: false }],
    '"nothing"',
  ],
  ['a charge for a refused bet', (journal) => journal.refused('r', 'ROUND_OPEN'), [booked], 'debits 100'],
  [
    'a round left open',
    (journal) => journal.shown({ ...round, status: 'awaiting_action' }),
    [],
    'never ended',
  ],
  [
    'two results',
    (journal) => [round, { ...round, winCents: 0 }].map((each) => journal.shown(each)),
    [booked],
    'two ways',
  ],
  [
    'an accepted action that was dropped',
    (journal) => [settled(journal), journal.accepted('r', { type: 'decline' })],
    [booked],
    'took no action',
  ],
])('the comparison catches %s', async (_what, tell, rows, says) => {
  expect(await problemsOf(tell, rows)).toEqual([expect.stringContaining(says)]);
});
