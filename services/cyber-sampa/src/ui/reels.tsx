import { cssVariables, type ReactNode, useText } from 'banca/sdk/ui';
import { ROW_COUNT, type SymbolName } from '../rules/schemas.ts';
import { type Grid, NUDGE_MS, type Stage, stopTimeMs } from './stage.ts';
import { SymbolPicture } from './symbol.tsx';
import { CYBER_TEXT } from './text.ts';

const MS_PER_PASSING_SYMBOL = 110;

interface Track {
  symbols: readonly SymbolName[];
  /** The cell in the top row when the motion starts, and when it ends. */
  from: number;
  to: number;
  ms: number;
  kind: 'rest' | 'spin' | 'nudge';
}

/** Only the symbols that rush past come from the strip. Those that stay are always the round's own. */
function trackOf({ grid, motion }: Stage, strip: readonly SymbolName[], reel: number): Track {
  const unplayed = strip.slice(0, ROW_COUNT);
  const resting = grid?.[reel] ?? unplayed;
  const before = motion?.from?.[reel] ?? unplayed;
  if (motion?.kind === 'nudge' && motion.reel === reel) {
    return { symbols: [...before.slice(0, 1), ...resting], from: 0, to: 1, ms: NUDGE_MS, kind: 'nudge' };
  }
  if (motion?.kind !== 'spin' || motion.held.includes(reel))
    return { symbols: resting, from: 0, to: 0, ms: 0, kind: 'rest' };
  const ms = stopTimeMs(reel, motion.held);
  const stop = motion.stops[reel] ?? 0;
  const at = (offset: number): SymbolName => strip[(stop + offset + strip.length) % strip.length] ?? 'NUMERO';
  const passing = Array.from({ length: Math.round(ms / MS_PER_PASSING_SYMBOL) }, (_, index) =>
    at(ROW_COUNT + index),
  );
  // One more symbol sits above, for the reel to bounce on.
  return {
    symbols: [at(-1), ...resting, ...passing, ...before],
    from: 1 + ROW_COUNT + passing.length,
    to: 1,
    ms,
    kind: 'spin',
  };
}

interface Props {
  stage: Stage;
  strips: Grid;
  held: readonly number[];
  /** Symbols that a nudge on offer would bring to eight. */
  hinted: readonly string[];
}

export function Reels({ stage, strips, held, hinted }: Props): ReactNode {
  const text = useText(CYBER_TEXT);
  const scattersLit = stage.bonus !== null && stage.bonus.step !== 'spins';
  const lit = scattersLit ? [...Object.keys(stage.lit), 'BONUS'] : Object.keys(stage.lit);
  return (
    <div className="reels" data-dimmed={lit.length + hinted.length > 0 && held.length === 0}>
      {strips.map((strip, reel) => {
        const { symbols, from, to, ms, kind } = trackOf(stage, strip, reel);
        return (
          <div
            key={reel}
            className="reel"
            role="group"
            aria-label={text.reel(reel + 1)}
            aria-hidden={kind !== 'rest'}
            data-held={held.includes(reel)}
          >
            <div className="reel-track" data-motion={kind} style={cssVariables({ from, to, ms: `${ms}ms` })}>
              {symbols.map((symbol, index) => (
                <div
                  key={index - to}
                  className="cell"
                  data-symbol={symbol}
                  data-lit={lit.includes(symbol)}
                  data-hinted={hinted.includes(symbol)}
                >
                  <SymbolPicture symbol={symbol} />
                </div>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
