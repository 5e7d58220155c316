import fc from 'fast-check';
import { expect, test } from 'vitest';
import cases from '../../maths/flip.json' with { type: 'json' };
import { commitment, digestsOf, mathVersionOf, replay, verifyRecord as verifyAgainst } from 'banca/sdk';
import { flip } from './title.ts';

const verifyRecord = (record) => verifyAgainst(record, [flip]);

const serverSeed = 'c5132b3827be9229b5ffe0a8df77820912c8dc4275f08f7ab1a0dac1c48d1160';
const roundId = '00000000-0000-5000-8000-000000000000';
const at = '2026-01-01T00:00:00.000Z';
const maths = cases.find((file) => file.id === 'praia');

function recordAt(nonce) {
  const box = flip.readMaths(maths);
  const fairness = { serverSeedHash: commitment(serverSeed), clientSeed: 'sorte', nonce };
  const input = { bet: { caseId: 'praia', stakeCents: 500 }, basis: null, draw: null };
  const state = replay(flip, box, input, digestsOf(serverSeed, fairness, flip.streams), []);
  const round = {
    roundId,
    game: 'flip',
    mathVersion: mathVersionOf('praia', maths),
    status: 'settled',
    currency: 'BRL',
    stakeCents: 500,
    wageredCents: 500,
    winCents: flip.payout(box, state),
    balanceCents: 0,
    offers: [],
    offerExpiresAt: null,
    actions: [],
    fairness,
    createdAt: at,
    settledAt: at,
    result: flip.view(box, state, { roundId, serverSeedHash: fairness.serverSeedHash }),
  };
  return structuredClone({
    format: 'banca.round/1',
    round,
    serverSeed,
    ...input,
    maths,
    basisRound: null,
    evidence: null,
  });
}
const FLIPPED = 85_339;

test("a FLIP round verifies, in the original design's fields", () => {
  expect(verifyRecord(recordAt(FLIPPED))).toMatchObject({
    outcome: 'verified',
    allValid: true,
    roll: { calculated: 3743, stored: 3743, valid: true },
    flipRoll: { serverSeed: `${serverSeed}_flip`, nonce: 85_340, calculated: 43_856, valid: true },
    flipActivatedCorrectly: true,
  });
});

test('a plain round verifies, with no second roll', () => {
  expect(verifyRecord(recordAt(0))).toMatchObject({
    outcome: 'verified',
    roll: { calculated: 95_749 },
    flipRoll: { calculated: null },
  });
});

test.each([
  ['roll', ({ round }) => round.result.roll++],
  ['flipRoll', ({ round }) => round.result.flipRoll++],
  ['trigger', ({ round }) => (round.result.isFlip = false)],
  ['result', ({ round }) => (round.result.item.id = 'other')],
  ['result', ({ round }) => round.result.item.valueCents++],
  ['result', ({ round }) => round.result.flipSlot++],
  ['result', ({ round }) => round.result.flipItems.pop()],
  ['result', ({ round }) => (round.result.extra = 1)],
  ['win', ({ round }) => round.winCents++],
  ['wagered', ({ round }) => round.wageredCents++],
  ['stake', ({ round }) => round.stakeCents++],
  ['roll', ({ round }) => round.fairness.nonce++],
  ['roll', ({ round }) => (round.fairness.clientSeed = 'azar')],
  ['commitment', (record) => (record.serverSeed = '0'.repeat(64))],
  ['maths', (record) => record.maths.items[0].valueCents++],
  ['record', (record) => record.bet.stakeCents++],
  ['record', ({ round }) => (round.status = 'pending')],
  [
    'record',
    ({ round }) => round.actions.push({ action: { type: 'nudge' }, costCents: 0, by: 'player', at }),
  ],
])('an altered record fails the check "%s" (%#)', (name, alter) => {
  const record = recordAt(FLIPPED);
  alter(record);
  const verdict = verifyRecord(record);
  expect(verdict.outcome).toBe('failed');
  expect(verdict.checks.filter((step) => step.status === 'failed').map((step) => step.name)).toContain(name);
});

test('anything else in place of the record, or of a part of it, fails and never throws', () => {
  fc.assert(
    fc.property(
      fc.jsonValue(),
      fc.constantFrom('round', 'serverSeed', 'bet', 'maths', 'format'),
      (junk, field) => {
        expect(verifyRecord(junk).outcome).toBe('failed');
        expect(verifyRecord({ ...recordAt(0), [field]: junk }).outcome).toBe('failed');
      },
    ),
    { seed: 3 },
  );
});
