import { arpeggio, type Note, type Presenter, type Store } from 'banca/sdk/ui';
import { type Beetle, type BesouroResult, besouroResult, type CardWin } from '../rules/schemas.ts';

export const FLIGHT_MS = 2000;
const CHIME_MS = 1500;
const BALL_MS = 260;

export interface Stage {
  result: BesouroResult | null;
  ballsOut: number;
  landed: readonly Beetle[];
  flying: Beetle | null;
  zBallOut: boolean;
}

export const EMPTY: Stage = { result: null, ballsOut: 0, landed: [], flying: null, zBallOut: false };

export type Mark = 'ball' | 'beetle' | 'zball';

export function marksOf({ result, ballsOut, landed, zBallOut }: Stage): Map<number, Mark> {
  const marks = new Map<number, Mark>(result?.balls.slice(0, ballsOut).map((number) => [number, 'ball']));
  for (const { number } of landed) marks.set(number, 'beetle');
  if (zBallOut && result?.zBall) marks.set(result.zBall.number, 'zball');
  return marks;
}

/** The recorded wins whose cells are all marked by now. */
export function winsShown(stage: Stage): CardWin[] {
  const { result } = stage;
  if (!result) return [];
  const marks = marksOf(stage);
  const wins = result.zBall ? [...result.wins, result.zBall] : result.wins;
  return wins.filter(({ card, cells }) => cells.every((cell) => marks.has(result.cards[card]?.[cell] ?? 0)));
}

const BALL_SOUND: Note[] = [{ at: 0, length: 0.09, hertz: 520, glideTo: 260, gain: 0.12 }];
const FLIGHT_SOUND: Note[] = [
  { at: 0, length: FLIGHT_MS / 1000, hertz: 125, glideTo: 190, wave: 'sawtooth', gain: 0.04, tremble: 22 },
  { at: CHIME_MS / 1000, length: 0.9, hertz: 1568, gain: 0.13 },
  { at: CHIME_MS / 1000, length: 0.6, hertz: 3136, gain: 0.04 },
];

export function besouroPresenter(stage: Store<Stage>): Presenter {
  const change = (next: Partial<Stage>): void => stage.set({ ...stage.get(), ...next });
  return {
    fanfare: arpeggio([392, 494, 587, 784, 587, 784, 988], 0.1, 'sine', 0.14),
    clear: () => stage.set(EMPTY),
    async present(round, from, timeline) {
      const result = besouroResult.parse(round.result);
      if (from === 'start') {
        stage.set({ ...EMPTY, result });
        await timeline.wait(600, 300);
        for (let ballsOut = 1; ballsOut <= result.balls.length; ballsOut++) {
          change({ ballsOut });
          timeline.sound(BALL_SOUND);
          await timeline.wait(BALL_MS);
          for (const beetle of result.beetles.filter((each) => each.trigger_after_ball === ballsOut)) {
            change({ flying: beetle });
            timeline.sound(FLIGHT_SOUND);
            await timeline.wait(FLIGHT_MS);
            change({ flying: null, landed: [...stage.get().landed, beetle] });
          }
        }
        await timeline.wait(400);
      }
      stage.set({
        result,
        ballsOut: result.balls.length,
        landed: result.beetles,
        flying: null,
        zBallOut: true,
      });
      if (!result.zBall) return;
      timeline.sound(BALL_SOUND);
      await timeline.wait(900, 300);
    },
  };
}
