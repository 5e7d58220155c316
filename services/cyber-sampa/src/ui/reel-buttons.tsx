import { Fitted, Icon, type Play, type ReactNode, useFormats, useKeys, useText } from 'banca/sdk/ui';
import { REEL_COUNT } from '../rules/schemas.ts';
import type { Nudge } from './nudges.ts';
import { CYBER_TEXT } from './text.ts';
import type { Holds } from './use-holds.ts';

const REELS = Array.from({ length: REEL_COUNT }, (_, reel) => reel);

interface Props {
  play: Play;
  holds: Holds;
  nudges: readonly Nudge[];
  held: readonly number[];
}

/** One button under each reel: a hold toggle, or a nudge while one is on offer there. */
export function ReelButtons({ play, holds, nudges, held }: Props): ReactNode {
  const text = useText(CYBER_TEXT);
  const { money } = useFormats();
  const press = (reel: number): void => {
    if (nudges.some((nudge) => nudge.reel === reel)) play.driver.act({ type: 'nudge', reel });
    else holds.toggle(reel);
  };
  useKeys(Object.fromEntries(REELS.map((reel) => [String(reel + 1), () => press(reel)])));
  return (
    <div className="reel-buttons">
      {REELS.map((reel) => {
        const nudge = nudges.find((each) => each.reel === reel);
        // The empty cell keeps the row's height, and each nudge under its reel.
        if (!nudge && !holds.isOffered)
          return <button key={reel} type="button" disabled aria-hidden style={{ visibility: 'hidden' }} />;
        const isHeld = held.includes(reel);
        return nudge ? (
          // Its own key, or the hold toggle that replaces it would inherit the focus, and the next Space.
          <button
            key={`nudge ${reel}`}
            type="button"
            className="nudge"
            data-nudge={reel}
            aria-label={text.nudgeReel(reel + 1, money(nudge.paysCents))}
            onClick={() => press(reel)}
          >
            <span>
              <Icon name="up" />
              {text.wins}
            </span>{' '}
            <Fitted>{money(nudge.paysCents).replace('\u00a0', ' ')}</Fitted>
          </button>
        ) : (
          <button
            key={reel}
            type="button"
            aria-label={text.holdReel(reel + 1)}
            aria-pressed={isHeld}
            aria-disabled={!holds.available}
            onClick={() => press(reel)}
          >
            <Icon name={isHeld ? 'lock' : 'unlocked'} />
            <span>{isHeld ? text.held : text.hold}</span>
          </button>
        );
      })}
    </div>
  );
}
