import { arpeggio, type Note, type Presenter, type Store } from 'banca/sdk/ui';
import { type FlipResult, flipResult } from '../rules/schemas.ts';
import { crossingTimes, firstWheelTravel, SPIN_MS, secondWheelTravel } from './wheel-layout.ts';

export type Step = 'idle' | 'opening' | 'first-wheel' | 'knife' | 'second-shown' | 'second-wheel' | 'won';

export interface Stage {
  step: Step;
  result: FlipResult | null;
}

export const IDLE: Stage = { step: 'idle', result: null };

const OPENING_MS = 1500;
const KNIFE_MS = 3000;
const SECOND_SHOWN_MS = 1000;
const CALM_KNIFE_MS = 900;

const LATCH: Note[] = [
  { at: 0, length: 0.08, hertz: 180, wave: 'square', gain: 0.05 },
  { at: 0.9, length: 0.5, hertz: 220, glideTo: 880, wave: 'triangle' },
];
const BLADE: Note[] = [
  { at: 0, length: 0.35, hertz: 900, glideTo: 4200, wave: 'sawtooth', gain: 0.04 },
  { at: 0.3, length: 2, hertz: 2637, gain: 0.07 },
  { at: 0.3, length: 2, hertz: 3951, gain: 0.03 },
];

function ticks(cardCount: number): Note[] {
  return crossingTimes(cardCount).map((ms) => ({
    at: ms / 1000,
    length: 0.04,
    hertz: 1300,
    glideTo: 500,
    wave: 'triangle',
    gain: 0.07,
  }));
}

/** The first wheel runs from 1.5 s to 11.5 s; after a knife, the second is shown at 14.5 s and runs from 15.5 s to 25.5 s. */
export function flipPresenter(stage: Store<Stage>): Presenter {
  return {
    fanfare: arpeggio([523, 659, 784, 1047, 1319], 0.09, 'triangle'),
    clear: () => stage.set(IDLE),
    async present(round, _from, timeline) {
      const result = flipResult.parse(round.result);
      const enter = (step: Step): void => stage.set({ step, result });
      enter('opening');
      timeline.sound(LATCH);
      await timeline.wait(OPENING_MS, 300);
      enter('first-wheel');
      timeline.sound(ticks(firstWheelTravel()));
      await timeline.wait(SPIN_MS);
      if (result.flipSlot !== null) {
        enter('knife');
        timeline.sound(BLADE);
        await timeline.wait(KNIFE_MS, CALM_KNIFE_MS);
        enter('second-shown');
        await timeline.wait(SECOND_SHOWN_MS, 300);
        enter('second-wheel');
        timeline.sound(ticks(secondWheelTravel(result.flipSlot)));
        await timeline.wait(SPIN_MS);
      }
      enter('won');
    },
  };
}
