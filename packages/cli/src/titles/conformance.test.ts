import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { summarise } from '@banca/sdk/simulate/statistics';
import { blockCount, playBlock } from '@banca/sdk/simulate/tally';
import { checkTitle, recordRounds } from '@banca/sdk/testing';
import { afterAll, describe, expect, test } from 'vitest';
import template from '../../../template/src/index.ts';
import { loadTitles } from './load.ts';

const scratch = mkdtempSync(join(tmpdir(), 'banca-conformance-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const folder = join(scratch, 'sound');
const QUICK = { folder, rounds: 100, simulatedRounds: 2000 };
recordRounds(template, QUICK);

const { rules, study } = template;
const withRules = (change) => ({ ...template, rules: { ...rules, ...change } });
const withChoices = (change) => withRules({ choices: { ...rules.choices, ...change } });
const withStudy = (change) => ({ ...template, study: { ...study, ...change } });
const showing = (more) =>
  withRules({ view: (maths, state) => ({ ...rules.view(maths, state), ...more(maths, state) }) });
const checkOf = (name, title, options = {}) =>
  checkTitle(title, { ...QUICK, ...options }).checks.find((check) => check.name === name);

const shipped = await loadTitles();

test.for(shipped)('$id passes every check', (title) => {
  const { checks } = checkTitle(title, { folder: title.folder, rounds: 300, simulatedRounds: 10_000 });
  expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
});

// The quick run above would miss an error of a point or two.
describe.each(shipped)('$id', ({ study }) => {
  const [file] = Object.values(study.shipped);

  test.each(Object.keys(study.strategies))('played by %s agrees with its exact figure', (strategy) => {
    const run = { seed: 'banca', rounds: study.usualRounds / (strategy.includes('hold') ? 200 : 20) };
    const newPlayer = () => study.player(file, strategy);
    const blocks = Array.from({ length: blockCount(run) }, (_, block) => playBlock(newPlayer(), run, block));
    const { verdict, wageredCents, stakeCents } = summarise(blocks, newPlayer());
    expect(verdict).toBe('agrees');
    if (strategy.includes('hold')) expect(wageredCents).not.toBe(run.rounds * stakeCents);
  });
});

test('the template passes the seven checks', () => {
  expect(checkTitle(template, QUICK).checks.map(({ name, status }) => `${name} ${status}`)).toEqual(
    ['determinism', 'ending', 'expiry', 'wins', 'secrecy', 'rtp', 'recorded'].map((name) => `${name} passed`),
  );
});

let opened = 0;
const fail = (message) => {
  throw new Error(message);
};

test.for([
  [
    'determinism',
    'a die from a counter',
    withRules({
      open: (...given) => ({ ...rules.open(...given), dice: [3, 3, 3, 3, 3].fill(3 + (opened++ % 4)) }),
    }),
    /gave another round/,
  ],
  ['determinism', 'the time in the view', showing(() => ({ at: performance.now() })), /gave another round/],
  [
    'ending',
    'a roll that changes nothing',
    withChoices({
      act: (maths, state, action) =>
        action.type === 'roll' ? state : rules.choices.act(maths, state, action),
    }),
    /still makes an offer after 1000 actions/,
  ],
  [
    'ending',
    'a throw on some words',
    withRules({
      payout: (maths, state) => (state.dice[0] === 6 ? fail('no prize for 6') : rules.payout(maths, state)),
    }),
    /^round \d+ of main, on .*: no prize for 6/,
  ],
  [
    'expiry',
    'a default with a price',
    withChoices({
      offers: (...given) => rules.choices.offers(...given).map((offer) => ({ ...offer, costCents: 5 })),
    }),
    /costs 5 centavos/,
  ],
  [
    'expiry',
    'a default that is not on offer',
    withChoices({ onExpiry: () => ({ type: 'fold' }) }),
    /"fold".* is not on offer/,
  ],
  [
    'wins',
    'a fraction at one stake',
    withRules({
      price: (_, bet) => (bet.stakeCents === 25 ? 25 : { code: 'INVALID_STAKE' }),
      maxWinCents: () => 1000,
    }),
    /wins [\d.]+, which is not a whole number/,
  ],
  ['wins', 'a negative win', withRules({ payout: (...given) => rules.payout(...given) || -1 }), /wins -1/],
  [
    'wins',
    'a win above the maximum',
    withRules({ payout: (...given) => rules.payout(...given) * 6 }),
    /above its declared maximum/,
  ],
  [
    'wins',
    'a maximum under the top prize',
    withRules({ maxWinCents: (...given) => rules.maxWinCents(...given) - 1 }),
    /top prize is \d+, above the declared maximum/,
  ],
  [
    'secrecy',
    'every die in the view',
    showing((_, state) => ({ dice: state.dice })),
    /unplayed shows in dice/,
  ],
  [
    'secrecy',
    'a hint of the next die',
    showing((_, state) => ({ lucky: state.dice[state.rolled] > 2 })),
    /unplayed shows in lucky/,
  ],
  [
    'secrecy',
    'offers in an order that tells',
    withChoices({
      offers: (maths, state) =>
        state.dice[state.rolled] > 2
          ? rules.choices.offers(maths, state)
          : rules.choices.offers(maths, state).toReversed(),
    }),
    /unplayed shows in the offers/,
  ],
  ['secrecy', 'no redraw', withStudy({ redraw: undefined }), /must give its study a redraw/],
  [
    'rtp',
    'play that pays a tenth more',
    withStudy({
      player: (...given) => {
        const player = study.player(...given);
        return {
          ...player,
          play: (words) => ({ wageredCents: 100, winCents: player.play(words).winCents * 1.1 }),
        };
      },
    }),
    /rounds returned 10\d\.\d+% ± .*exact RTP is 96/,
  ],
  [
    'rtp',
    'a wrong sheet',
    withStudy({ parSheet: (file) => ({ ...study.parSheet(file), rtp: 0.97 }) }),
    /the PAR sheet says 97.00%/,
  ],
  [
    'rtp',
    'a wrong figure for a strategy',
    withStudy({ parSheet: (file) => ({ ...study.parSheet(file), byStrategy: { worst: { rtp: 0.95 } } }) }),
    /played by worst: the PAR sheet says 95.00%/,
  ],
  [
    'recorded',
    'words read in another order',
    withRules({
      open: (...given) => {
        const state = rules.open(...given);
        return { ...state, dice: state.dice.toReversed() };
      },
    }),
    /^recorded\/main-\w+\.json: /,
  ],
  [
    'recorded',
    'a new field in the view',
    showing(() => ({ added: true })),
    /round 1 now has another result$/,
  ],
])('%s catches %s', ([name, , title, detail]) => {
  const options = name === 'rtp' ? { simulatedRounds: 200_000 } : {};
  expect(checkOf(name, title, options)).toEqual({
    name,
    status: 'failed',
    detail: expect.stringMatching(detail),
  });
});

test('a loop that never returns is stopped, and leaves the other checks undone', () => {
  const title = withRules({
    open() {
      for (;;);
    },
  });
  const { outcome, checks } = checkTitle(title, { ...QUICK, roundLimitMs: 50 });
  expect(outcome).toBe('failed');
  expect(checks.filter(({ status }) => status !== 'unchecked')).toEqual([
    { name: 'ending', status: 'failed', detail: expect.stringContaining('did not end within 0.05 s') },
  ]);
});

test('a redraw that changes nothing proves nothing', () => {
  expect(checkOf('secrecy', withStudy({ redraw: (_, state) => state }), { rounds: 20 })).toMatchObject({
    status: 'failed',
    detail: expect.stringContaining('changed the ending at none of'),
  });
});

describe('recorded rounds', () => {
  test('without any, the verdict is incomplete', () => {
    expect(checkTitle(template, { ...QUICK, folder: join(scratch, 'none') }).outcome).toBe('incomplete');
  });

  test('recording again leaves a change in the rules caught', () => {
    const changed = showing(() => ({ added: true }));
    recordRounds(changed, QUICK);
    expect(checkOf('recorded', changed).status).toBe('failed');
  });

  test('a file of another kind is named', () => {
    const other = join(scratch, 'other');
    cpSync(folder, other, { recursive: true });
    writeFileSync(join(other, 'recorded/notes.json'), '{}');
    expect(checkOf('recorded', template, { folder: other }).detail).toMatch(
      /^recorded\/notes.json: it is neither/,
    );
  });
});
