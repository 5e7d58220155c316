import { cssVariables, Fitted, type ReactNode, useFormats, useText } from 'banca/sdk/ui';
import { CARD_COUNT, CELL_COUNT } from '../rules/schemas.ts';
import { FLIGHT_MS, marksOf, type Stage, winsShown } from './stage.ts';
import { BESOURO_TEXT, usePatternName } from './text.ts';

const BLANK_CARDS = Array.from({ length: CARD_COUNT }, () => Array.from({ length: CELL_COUNT }, () => 0));

/** It lives in the cell that it will mark, so its flight ends there at any screen size. */
function FlyingBeetle({ fromLeft }: { fromLeft: boolean }): ReactNode {
  return (
    <span
      className="beetle"
      data-testid="beetle"
      style={cssVariables({ side: fromLeft ? 1 : -1, flight: `${FLIGHT_MS}ms` })}
    >
      <img className="beetle-wings" src="/art/besouro-turbo/wings.svg" alt="" />
      <img src="/art/besouro-turbo/flying.svg" alt="" />
    </span>
  );
}

/** `offered` are the numbers that a Z-Ball could mark. */
export function Cards({ stage, offered }: { stage: Stage; offered: readonly number[] }): ReactNode {
  const text = useText(BESOURO_TEXT);
  const patternName = usePatternName();
  const { money } = useFormats();
  const marks = marksOf(stage);
  const wins = winsShown(stage);
  return (
    <div className="cards">
      {(stage.result?.cards ?? BLANK_CARDS).map((numbers, card) => {
        const won = wins.filter((win) => win.card === card);
        const [best] = won.toSorted((a, b) => b.prizeCents - a.prizeCents);
        return (
          <section key={card} className="card" aria-label={text.card(card + 1)} data-paying={won.length > 0}>
            <header>
              <span>{best ? patternName(best.pattern) : text.card(card + 1)}</span>
              {best && (
                <strong>
                  <Fitted>{money(won.reduce((sum, win) => sum + win.prizeCents, 0))}</Fitted>
                </strong>
              )}
            </header>
            <ol>
              {numbers.map((number, cell) => (
                <li
                  key={cell}
                  aria-label={marks.has(number) ? `${number}, ${text.marked}` : undefined}
                  data-mark={marks.get(number)}
                  data-lit={won.some((win) => win.cells.includes(cell))}
                  data-offered={offered.includes(number)}
                >
                  <span>{number || ''}</span>
                  {stage.flying?.number === number && <FlyingBeetle fromLeft={card % 2 === 1} />}
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}
