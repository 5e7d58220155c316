import {
  type BonusSession,
  COINS_PER_STAKE,
  type CyberSampaResult,
  type NudgeOffer,
  PAYING_SYMBOLS,
  type PayAnywhereWin,
  type SymbolName,
} from './schemas.ts';
import type { Bonus } from './bonus.ts';
import type { Maths } from './maths.ts';
import { NUDGE_FROM, winAfterNudge } from './nudge.ts';
import { FIRST_BAND, payOf } from './pay-anywhere.ts';
import { gridAt, reelsIn } from './reels.ts';
import { coinsBeforeCap, coinsWon, shownBonus, type Spin } from './round.ts';

function winsOn(maths: Maths, grid: SymbolName[][]): PayAnywhereWin[] {
  return PAYING_SYMBOLS.flatMap((symbol, index) => {
    const positions: number[][] = [];
    grid.forEach((column, reel) => {
      column.forEach((shown, row) => {
        if (shown === symbol) positions.push([reel, row]);
      });
    });
    const payout = payOf(maths.pays, index, positions.length);
    return payout > 0 ? [{ symbol, count: positions.length, payout, positions }] : [];
  });
}

function nudgeOffers(maths: Maths, { landed, nudgeable }: Spin): NudgeOffer[] {
  return reelsIn(nudgeable).map((reel) => ({
    reel,
    symbol: PAYING_SYMBOLS[maths.reels[reel]?.next[landed[reel] ?? 0] ?? 0] ?? PAYING_SYMBOLS[0],
    reason: `${NUDGE_FROM} symbols, nudge would make ${FIRST_BAND}`,
    current_count: NUDGE_FROM,
    after_nudge_count: FIRST_BAND,
    total_win_after: winAfterNudge(maths, landed, reel),
  }));
}

function bonusSession(maths: Maths, bonus: Bonus): BonusSession {
  return {
    num_spins: bonus.spins.length,
    spins: bonus.spins.map(({ stops, added, multiplier, coins }, index) => {
      const grid = gridAt(maths.bonusReels, stops);
      return {
        spin_num: index + 1,
        stops: [...stops],
        reel_config: grid,
        winning_symbols: Object.fromEntries(winsOn(maths, grid).map((win) => [win.symbol, win.count])),
        spin_multiplier: added,
        accumulated_multiplier: multiplier,
        base_payout: coins,
        final_payout: coins * multiplier,
      };
    }),
    total_bonus_win: bonus.coins,
  };
}

export function view(maths: Maths, state: Spin): CyberSampaResult {
  const grid = gridAt(maths.reels, state.stops);
  const bonus = shownBonus(state);
  return {
    spin_result: {
      reel_config: grid,
      pay_anywhere_wins: winsOn(maths, grid),
      nudge_offers: nudgeOffers(maths, state),
      total_win: state.gridCoins,
      bonus_triggered: state.bonus !== null,
    },
    bonus_session: bonus && bonusSession(maths, bonus),
    stops: [...state.stops],
    landed_stops: [...state.landed],
    landed_reel_config: gridAt(maths.reels, state.landed),
    nudged_reel: state.nudged,
    held_reels: reelsIn(state.held),
    basis_round_id: state.basisRoundId,
    coin_cents: state.stakeCents / COINS_PER_STAKE,
    total_coins: coinsWon(maths, state),
    capped: coinsBeforeCap(state) > maths.capCoins,
  };
}
