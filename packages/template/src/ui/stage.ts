import { arpeggio, type Note, type Presenter, type Store } from 'banca/sdk/ui';
import { type Result, result } from '../rules/schemas.ts';

/** What is on screen, which trails the recorded round while a die rolls. */
export interface Stage {
  dice: readonly number[];
  step: number;
  rolling: boolean;
  ending: Result['ending'];
  ladderCents: readonly number[] | null;
}

export const EMPTY: Stage = { dice: [], step: 0, rolling: false, ending: null, ladderCents: null };

const RATTLE: Note[] = [0, 0.12, 0.26, 0.42].map((at) => ({
  at,
  length: 0.05,
  hertz: 420,
  glideTo: 180,
  gain: 0.1,
}));

/** Shows what the server recorded, and decides nothing. It also plays a past round for the replay. */
export function presenter(stage: Store<Stage>): Presenter {
  return {
    fanfare: arpeggio([523, 659, 784, 1047], 0.09, 'triangle'),
    clear: () => stage.set(EMPTY),
    async present(round, from, timeline) {
      const { dice, step, ending, ladderCents } = result.parse(round.result);
      if (from === 'start') stage.set({ ...EMPTY, ladderCents });
      for (let rolled = stage.get().dice.length + 1; rolled <= dice.length; rolled++) {
        stage.set({ ...stage.get(), rolling: true });
        timeline.sound(RATTLE);
        await timeline.wait(600);
        stage.set({ ...EMPTY, ladderCents, dice: dice.slice(0, rolled), step: Math.min(rolled, step) });
        await timeline.wait(350, 300);
      }
      stage.set({ dice, step, rolling: false, ending, ladderCents });
    },
  };
}
