import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MathsError } from 'banca/sdk';
import { checkTitle } from 'banca/sdk/testing';
import title from './index.ts';
import { stopsOf } from './rules/odds.ts';
import { study } from './rules/study.ts';
import { CASH_OUT, ROLL, rules, type State } from './rules/title.ts';

const maths = rules.readMaths({ stakesCents: [100], losingFaces: 2, ladderPercents: [140, 210, 320] });

/** Opens a round of R$ 1 on these dice, and takes the actions. */
function play(dice: number[], ...actions: { type: string }[]): State {
  const left = [...dice];
  const words = { next: () => (left.shift() ?? 1) - 1 };
  const opened = rules.open(maths, { bet: { stakeCents: 100 }, basis: null, draw: null }, [words]);
  return actions.reduce<State>((state, action) => rules.choices.act(maths, state, action), opened);
}

void test("a cash-out pays the step's prize, and shows no later die", () => {
  const state = play([3, 6, 1], ROLL, CASH_OUT);
  assert.equal(rules.payout(maths, state), 210);
  assert.deepEqual(rules.view(maths, state).dice, [3, 6]);
});

void test('a losing die ends the round with nothing', () => {
  const state = play([3, 2, 6], ROLL);
  assert.deepEqual(rules.choices.offers(maths, state), []);
  assert.equal(rules.payout(maths, state), 0);
});

void test('the top step pays at once', () => {
  const state = play([3, 4, 5], ROLL, ROLL);
  assert.deepEqual(rules.choices.offers(maths, state), []);
  assert.equal(rules.payout(maths, state), 320);
});

void test('the exact RTP is the mean over every three dice', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const climbs = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));
  let wonCents = 0;
  for (const dice of climbs) {
    let state = play(dice);
    while (rules.choices.offers(maths, state).length > 0) state = rules.choices.act(maths, state, ROLL);
    wonCents += rules.payout(maths, state);
  }
  assert.equal(stopsOf(maths).at(-1)?.rtp, wonCents / (climbs.length * 100));
});

void test('maths that a player could beat are refused', () => {
  assert.throws(() => study.parSheet({ ...maths, ladderPercents: [140, 225] }), MathsError);
});

void test("the title passes Banca's checks", () => {
  const { checks } = checkTitle(title, { folder: new URL('..', import.meta.url), simulatedRounds: 400_000 });
  assert.deepEqual(
    checks.filter(({ status }) => status !== 'passed'),
    [],
  );
});
