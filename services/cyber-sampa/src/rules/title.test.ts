import { cyberSampaResult, PAYING_SYMBOLS } from './schemas.ts';
import { describe, expect, test } from 'vitest';
import { below, seededWords } from 'banca/sdk';
import { exactHoldPrice, expectedWinCents, holdPrice, quoteHolds } from './hold.ts';
import { readMaths } from './maths.ts';
import { maskOf } from './reels.ts';
import { SHIPPED_REEL_SET } from './shipped.ts';
import { cyberSampa, nudges } from './title.ts';

const maths = readMaths(SHIPPED_REEL_SET);
const PLAIN = { bet: { stakeCents: 100 }, basis: null, draw: null };
const ROUND_ID = '5d1b7c1e-3f0a-5c57-9a55-0c1f4f3f7a11';
const landing = (...stops) => [{ next: () => stops.shift() ?? 0 }];

const gridOf = (strips, stops) =>
  strips.map((strip, reel) => [0, 1, 2, 3, 4].map((row) => strip[(stops[reel] + row) % strip.length]));
const countOn = (grid, symbol) => grid.flat().filter((shown) => shown === symbol).length;
const coinsOn = (grid) =>
  PAYING_SYMBOLS.reduce(
    (sum, symbol) => sum + (SHIPPED_REEL_SET.paytable[symbol][Math.min(13, countOn(grid, symbol))] ?? 0),
    0,
  );

/** The reels whose nudge would take a symbol from 7 to 8, and what each would add to the total. */
function completing(stops) {
  const landed = gridOf(SHIPPED_REEL_SET.reels, stops);
  const sevens = PAYING_SYMBOLS.filter((symbol) => countOn(landed, symbol) === 7);
  if (sevens.length === 0) return [];
  return stops.flatMap((stop, reel) => {
    const after = gridOf(SHIPPED_REEL_SET.reels, stops.with(reel, stop + 1));
    const completes = sevens.some((symbol) => countOn(after, symbol) === 8);
    return completes ? { reel, gain: coinsOn(after) - coinsOn(landed) } : [];
  });
}

function find(wanted, input = PLAIN) {
  const words = seededWords('find');
  for (;;) {
    const state = cyberSampa.open(maths, input, [words]);
    if (wanted(state, nudges.offers(maths, state))) return state;
  }
}

test('in 8,000 rounds, the offers and the amount are what counting the screen gives', () => {
  const words = seededWords('screens');
  const seen = { nudges: 0, bonuses: 0 };
  const wrong = [];
  for (let round = 0; round < 8000; round++) {
    let state = cyberSampa.open(maths, PLAIN, [words]);
    const { stops } = state;
    const landed = gridOf(SHIPPED_REEL_SET.reels, stops);
    const due = completing(stops).flatMap(({ reel, gain }) => (gain > 0 ? reel : []));
    const offers = nudges.offers(maths, state);
    if (offers.length > 0) state = nudges.act(maths, state, offers[below(words, offers.length)].action);
    const shown = cyberSampa.view(maths, state);

    let [coins, multiplier] = [coinsOn(shown.spin_result.reel_config), 0];
    for (const { reel_config: grid } of shown.bonus_session?.spins ?? []) {
      const largest = Math.max(...PAYING_SYMBOLS.map((symbol) => countOn(grid, symbol)));
      multiplier += largest >= 13 ? 10 : ({ 8: 2, 9: 2, 10: 3, 11: 4, 12: 5 }[largest] ?? 0);
      coins += coinsOn(grid) * multiplier;
    }
    seen.nudges += Number(offers.length > 0);
    seen.bonuses += Number(shown.bonus_session !== null);
    const holds =
      String(due) === String(offers.map(({ action }) => action.reel)) &&
      (shown.bonus_session?.spins.length ?? 0) === (countOn(landed, 'BONUS') >= 4 ? 10 : 0) &&
      cyberSampa.payout(maths, state) === coins * 10;
    if (!holds) wrong.push(stops);
  }
  expect(wrong).toEqual([]);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

describe('the bonus', () => {
  const window = (symbol, count) => [...Array(count).fill(symbol), ...Array(5 - count).fill('NUMERO')];
  const strip = (count) =>
    [window('NUMERO', 0), window('BAR', count), window('BUZINA', 5), window('ENGRENAGEM', count)].flat();
  const blank = Array(6).fill('NUMERO');
  const file = {
    ...SHIPPED_REEL_SET,
    reels: [Array(6).fill('BONUS'), blank, blank, blank, blank, blank],
    bonusReels: [strip(5), strip(3), blank, blank, blank, blank],
  };
  // Eight BARs, no win, ten BUZINAs, eight ENGRENAGEMs, and then nothing.
  const example = () =>
    landing(0, 0, 0, 0, 0, 0, ...[5, 0, 10, 15].flatMap((stop) => [stop, stop, 0, 0, 0, 0]));

  test("totals 670 in the original design's example", () => {
    const scripted = readMaths(file);
    const state = cyberSampa.open(scripted, PLAIN, example());
    const { bonus_session: session } = cyberSampaResult.parse(cyberSampa.view(scripted, state));
    expect(
      session.spins
        .slice(0, 4)
        .map((spin) => [
          spin.winning_symbols,
          spin.spin_multiplier,
          spin.accumulated_multiplier,
          spin.base_payout,
          spin.final_payout,
        ]),
    ).toEqual([
      [{ BAR: 8 }, 2, 2, 50, 100],
      [{}, 0, 2, 0, 0],
      [{ BUZINA: 10 }, 3, 5, 100, 500],
      [{ ENGRENAGEM: 8 }, 2, 7, 10, 70],
    ]);
    expect(session).toMatchObject({ num_spins: 10, total_bonus_win: 670 });
    expect(cyberSampa.payout(scripted, state)).toBe(6700);
  });

  test('is cut to the cap, and says so', () => {
    const capped = readMaths({ ...file, maxWinMultiple: 50 });
    const state = cyberSampa.open(capped, PLAIN, example());
    expect(cyberSampa.payout(capped, state)).toBe(5000);
    expect(cyberSampa.view(capped, state)).toMatchObject({ total_coins: 500, capped: true });
  });

  test('stays hidden until the nudge is taken', () => {
    const state = find((spin, offers) => spin.bonus?.coins > 0 && offers.length > 0);
    expect(cyberSampa.view(maths, state)).toMatchObject({
      bonus_session: null,
      total_coins: state.gridCoins,
      spin_result: { bonus_triggered: true },
    });
    const after = nudges.act(maths, state, nudges.onExpiry(maths, state));
    expect(cyberSampa.view(maths, after).bonus_session.total_bonus_win).toBe(state.bonus.coins);
  });
});

describe('a nudge', () => {
  const offersOn = (state) => cyberSampa.view(maths, state).spin_result.nudge_offers;

  test('moves one reel up by one symbol, once', () => {
    const state = find((_, offers) => offers.length > 0);
    const [{ reel, symbol, total_win_after }] = offersOn(state);
    const after = nudges.act(maths, state, { type: 'nudge', reel });
    const { landed_reel_config: before, spin_result: result } = cyberSampa.view(maths, after);
    expect(result.reel_config).toEqual(before.with(reel, [...before[reel].slice(1), symbol]));
    expect(result.total_win).toBe(total_win_after);
    expect(nudges.offers(maths, after)).toEqual([]);
    expect(nudges.whyNot(maths, after, { type: 'nudge', reel }).code).toBe('ACTION_ALREADY_TAKEN');
    expect(cyberSampa.memory.of(maths, after).stops[reel]).toBe((state.stops[reel] + 1) % 40);
  });

  test('is not offered where the symbol that leaves breaks a better win', () => {
    const loses = ({ gain }) => gain < 0;
    const state = find(({ gridCoins, stops }) => gridCoins > 0 && completing(stops).some(loses));
    const { reel } = completing(state.stops).find(loses);
    expect(nudges.offers(maths, state).map(({ action }) => action.reel)).not.toContain(reel);
    expect(nudges.whyNot(maths, state, { type: 'nudge', reel }).code).toBe('NUDGE_NOT_OFFERED');
  });

  test('on expiry is the best, and of equals the lowest reel', () => {
    const state = find((spin, offers) => {
      const [first, second, third] =
        offers.length === 3 ? offersOn(spin).map((offer) => offer.total_win_after) : [];
      return first < second && second === third;
    });
    expect(nudges.onExpiry(maths, state)).toEqual({ type: 'nudge', reel: offersOn(state)[1].reel });
  });

  test.each([
    [{ type: 'nudge', reel: 1 }, 'NUDGE_NOT_OFFERED'],
    [{ type: 'nudge', reel: 6 }, 'UNKNOWN_REEL'],
    [{ type: 'nudge', reel: -1 }, 'UNKNOWN_REEL'],
    [{ type: 'nudge', reel: 0.5 }, 'UNKNOWN_REEL'],
    [{ type: 'nudge', reel: '0' }, 'UNKNOWN_REEL'],
    [{ type: 'nudge' }, 'ACTION_NOT_OFFERED'],
    [{ type: 'nudge', reel: 0, twice: true }, 'ACTION_NOT_OFFERED'],
    [{ type: 'decline' }, 'ACTION_NOT_OFFERED'],
  ])('%j, where reel 0 alone is on offer, gets %s', (action, code) => {
    const state = find((_, offers) => offers.length === 1 && offers[0].action.reel === 0);
    expect(nudges.whyNot(maths, state, action).code).toBe(code);
  });
});

describe('a hold', () => {
  const basis = { roundId: ROUND_ID, memory: { stops: [6, 17, 0, 21, 22, 31] } };
  const quotes = quoteHolds(maths, basis.memory.stops, 100);
  const { costCents } = quotes.find((quote) => String(quote.holds) === '1,4');
  const bet = { stakeCents: 100, holds: [4, 1], basisRoundId: ROUND_ID, costCents };

  test('keeps its reels, and the others draw their stops from the left', () => {
    expect(cyberSampa.price(maths, bet, basis)).toBe(costCents);
    const state = cyberSampa.open(maths, { bet, basis, draw: null }, landing(41, 2, 3, 4));
    expect(cyberSampa.view(maths, state)).toMatchObject({
      stops: [1, 17, 2, 3, 22, 4],
      held_reels: [1, 4],
      basis_round_id: ROUND_ID,
    });
  });

  test('has no nudge, on a grid that would offer one to a plain spin', () => {
    const { stops } = find((_, offers) => offers.length > 0);
    const input = {
      bet: { ...bet, holds: [0] },
      basis: { roundId: ROUND_ID, memory: { stops } },
      draw: null,
    };
    const state = cyberSampa.open(maths, input, landing(...stops.slice(1)));
    expect(state.stops).toEqual(stops);
    expect(nudges.offers(maths, state)).toEqual([]);
  });

  test('returns 92% to 96% at every stake, whatever is held of any grid', () => {
    const words = seededWords('holds');
    const returns = Array.from({ length: 300 }, () => cyberSampa.open(maths, PLAIN, [words]).stops).flatMap(
      (stops, index) => {
        const stake = SHIPPED_REEL_SET.stakesCents[index % SHIPPED_REEL_SET.stakesCents.length];
        return quoteHolds(maths, stops, stake).map(
          (quote) => expectedWinCents(maths, stops, maskOf(quote.holds), stake) / quote.costCents,
        );
      },
    );
    expect(returns.length).toBeGreaterThan(12_000);
    expect(returns.length).toBeLessThan(300 * 62);
    expect(Math.min(...returns)).toBeGreaterThanOrEqual(0.92);
    expect(Math.max(...returns)).toBeLessThanOrEqual(0.96);
  });

  test('costs exactly what integers give, at the smallest and the largest stakes and RTPs', () => {
    const words = seededWords('prices');
    const differing = [];
    for (const rtp of [0.85, 0.94, 0.9799996]) {
      const own = readMaths({ ...SHIPPED_REEL_SET, rtp });
      for (let tried = 0; tried < 30_000; tried++) {
        const stake = [10, 20, 50, 100, 10_000, 100_000_000][tried % 6];
        const hold = [own, own.reels.map(() => below(words, 40)), 1 + below(words, 62), stake];
        if (holdPrice(...hold) !== exactHoldPrice(...hold)) differing.push([rtp, ...hold.slice(1)]);
      }
    }
    expect(differing).toEqual([]);
  });

  test('rounds an exact half up', () => {
    // The two held reels pay 10 coins whatever the rest show, and 300 centavos over 0.96 is 312.5.
    const reels = [
      ...Array(2).fill(['ENGRENAGEM', 'ENGRENAGEM', 'ENGRENAGEM', 'ENGRENAGEM', 'NUMERO', 'NUMERO']),
      ...Array(4).fill(Array(6).fill('NUMERO')),
    ];
    const own = readMaths({ ...SHIPPED_REEL_SET, rtp: 0.96, reels });
    expect(holdPrice(own, [0, 0, 0, 0, 0, 0], 0b11, 300)).toBe(313);
  });

  test.each([
    ['six reels', { holds: [0, 1, 2, 3, 4, 5] }, 'TOO_MANY_HOLDS'],
    ['reel 6', { holds: [6] }, 'UNKNOWN_REEL'],
    ['reel -1', { holds: [1, -1] }, 'UNKNOWN_REEL'],
    ['a reel twice', { holds: [1, 1] }, 'INVALID_REQUEST'],
    ['an older round', { basisRoundId: ROUND_ID.replace('5d', '6d') }, 'STALE_QUOTE'],
    ['no round', { basisRoundId: undefined }, 'STALE_QUOTE'],
    ['a centavo less', { costCents: costCents - 1 }, 'STALE_QUOTE'],
    ['a centavo more', { costCents: costCents + 1 }, 'STALE_QUOTE'],
    ['no price', { costCents: undefined }, 'STALE_QUOTE'],
    ["another stake's price", { stakeCents: 1000 }, 'STALE_QUOTE'],
    ['a price but no reels', { holds: [] }, 'STALE_QUOTE'],
    ['a stake that is not listed', { stakeCents: 30 }, 'INVALID_STAKE'],
  ])('with %s gets its code', (_name, changes, code) => {
    expect(cyberSampa.price(maths, { ...bet, ...changes }, basis).code).toBe(code);
  });

  test('needs a previous grid', () => {
    expect(cyberSampa.price(maths, bet, null).code).toBe('NO_PREVIOUS_GRID');
  });

  test('that can win nothing is neither quoted nor sold', () => {
    const { stops } = find((spin) => expectedWinCents(maths, spin.stops, 0b01_1111, 100) === 0);
    const holds = [0, 1, 2, 3, 4];
    expect(quoteHolds(maths, stops, 100).map((quote) => quote.holds)).not.toContainEqual(holds);
    const refusal = cyberSampa.price(
      maths,
      { ...bet, holds, costCents: 0 },
      { roundId: ROUND_ID, memory: { stops } },
    );
    expect(refusal.code).toBe('HOLD_NOT_OFFERED');
  });
});
