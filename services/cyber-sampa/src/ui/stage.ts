import { arpeggio, type Note, type Presenter, type Store, type Timeline } from 'banca/sdk/ui';
import {
  type BonusSession,
  type CyberSampaResult,
  cyberSampaResult,
  REEL_COUNT,
  type SymbolName,
} from '../rules/schemas.ts';

export const SPIN_MS = 3200;
export const NUDGE_MS = 300;
const STAGGER_MS = 260;

export type Grid = readonly (readonly SymbolName[])[];

export type Motion =
  | { kind: 'spin'; from: Grid | null; stops: readonly number[]; held: readonly number[] }
  | { kind: 'nudge'; from: Grid; reel: number };

export interface BonusProgress {
  step: 'triggered' | 'intro' | 'spins' | 'over';
  spin: number;
  spinCount: number;
  multiplier: number;
  totalCents: number;
  /** What the spin on screen paid. */
  spinCents: number;
}

export interface Stage {
  /** Where the reels rest, or will once `motion` ends. Null before the first spin. */
  grid: Grid | null;
  motion: Motion | null;
  /** The symbols that pay on this grid, with their counts. */
  lit: Readonly<Record<string, number>>;
  bonus: BonusProgress | null;
  capped: boolean;
  /** The bonus symbols on the grid as it landed, which decide the bonus, and after any nudge. */
  scatters: { landed: number; shown: number } | null;
  /** The price of the held spin that is being shown. */
  holdPriceCents: number | null;
}

export const EMPTY: Stage = {
  grid: null,
  motion: null,
  lit: {},
  bonus: null,
  capped: false,
  scatters: null,
  holdPriceCents: null,
};

/** Reels stop from the left, and the last always at SPIN_MS, whatever is held and whatever lands. */
export function stopTimeMs(reel: number, held: readonly number[]): number {
  const laterReels = REEL_COUNT - 1 - reel - held.filter((other) => other > reel).length;
  return SPIN_MS - laterReels * STAGGER_MS;
}

function spinSound(held: readonly number[]): Note[] {
  const spinning = Array.from({ length: REEL_COUNT }, (_, reel) => reel).filter(
    (reel) => !held.includes(reel),
  );
  return [
    { at: 0, length: 1.9, hertz: 70, glideTo: 150, wave: 'sawtooth', gain: 0.025, tremble: 12 },
    ...spinning.map(
      (reel): Note => ({
        at: (0.9 * stopTimeMs(reel, held)) / 1000,
        length: 0.14,
        hertz: 190,
        glideTo: 60,
        gain: 0.25,
      }),
    ),
  ];
}

const NUDGE_SOUND: Note[] = [{ at: 0, length: 0.3, hertz: 300, glideTo: 700, wave: 'square', gain: 0.04 }];
const BONUS_SOUND = arpeggio([220, 330, 440, 554, 659, 880], 0.11, 'sawtooth', 0.04);
const MULTIPLIER_SOUND = arpeggio([659, 988], 0.08, 'square', 0.035);

function litOf(result: CyberSampaResult): Stage['lit'] {
  return Object.fromEntries(result.spin_result.pay_anywhere_wins.map((win) => [win.symbol, win.count]));
}

function scattersOn(grid: Grid): number {
  return grid.flat().filter((symbol) => symbol === 'BONUS').length;
}

class Showing {
  constructor(
    private readonly stage: Store<Stage>,
    private readonly result: CyberSampaResult,
    private readonly timeline: Timeline,
  ) {}

  change(change: Partial<Stage>): void {
    this.stage.set({ ...this.stage.get(), ...change });
  }

  async spin(grid: Grid, stops: readonly number[], held: readonly number[]): Promise<void> {
    const from = this.stage.get().grid;
    this.change({ grid, lit: {}, motion: { kind: 'spin', from, stops, held } });
    this.timeline.sound(spinSound(held));
    await this.timeline.wait(SPIN_MS);
    this.change({ motion: null });
  }

  async nudge(reel: number): Promise<void> {
    const { landed_reel_config: from, spin_result } = this.result;
    this.change({ grid: spin_result.reel_config, motion: { kind: 'nudge', from, reel } });
    this.timeline.sound(NUDGE_SOUND);
    await this.timeline.wait(NUDGE_MS);
    this.change({ motion: null });
  }

  async bonus(session: BonusSession): Promise<void> {
    const coinCents = this.result.coin_cents;
    let bonus: BonusProgress = {
      step: 'triggered',
      spin: 0,
      spinCount: session.num_spins,
      multiplier: 0,
      totalCents: 0,
      spinCents: 0,
    };
    this.change({ bonus });
    await this.timeline.wait(1100, 500);
    this.change({ bonus: { ...bonus, step: 'intro' } });
    this.timeline.sound(BONUS_SOUND);
    await this.timeline.wait(2400, 1000);
    for (const spin of session.spins) {
      bonus = { ...bonus, step: 'spins', spin: spin.spin_num, spinCents: 0 };
      this.change({ bonus });
      await this.spin(spin.reel_config, spin.stops, []);
      const spinCents = spin.final_payout * coinCents;
      bonus = {
        ...bonus,
        multiplier: spin.accumulated_multiplier,
        totalCents: bonus.totalCents + spinCents,
        spinCents,
      };
      this.change({ bonus, lit: spin.winning_symbols });
      if (spinCents > 0) this.timeline.sound(MULTIPLIER_SOUND);
      await this.timeline.wait(spinCents > 0 ? 1300 : 300, spinCents > 0 ? 900 : 500);
    }
    // The round's own grid comes back, since it is the one that the next spin can hold.
    this.change({
      bonus: { ...bonus, step: 'over', spinCents: 0 },
      grid: this.result.spin_result.reel_config,
      lit: litOf(this.result),
    });
  }
}

export function cyberSampaPresenter(stage: Store<Stage>): Presenter {
  return {
    fanfare: arpeggio([440, 554, 659, 880, 1109, 1319], 0.07, 'square', 0.04),
    // The grid stays, since the player may have picked reels of it to hold.
    clear: () => stage.set({ ...EMPTY, grid: stage.get().grid }),
    async present(round, from, timeline) {
      const result = cyberSampaResult.parse(round.result);
      const showing = new Showing(stage, result, timeline);
      const holdPriceCents = result.held_reels.length > 0 ? round.wageredCents : null;
      showing.change({ bonus: null, capped: false, scatters: null, holdPriceCents });
      if (from === 'start') {
        await showing.spin(result.landed_reel_config, result.landed_stops, result.held_reels);
        if (result.nudged_reel !== null) await timeline.wait(700);
      }
      if (result.nudged_reel !== null) await showing.nudge(result.nudged_reel);
      const grid = result.spin_result.reel_config;
      const scatters = { landed: scattersOn(result.landed_reel_config), shown: scattersOn(grid) };
      showing.change({ grid, lit: litOf(result), scatters });
      if (result.bonus_session) await showing.bonus(result.bonus_session);
      showing.change({ capped: result.capped });
      await timeline.wait(250, 250);
    },
  };
}
