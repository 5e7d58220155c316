import { type ReactNode, useState } from 'react';
import { useText } from '../i18n/locale.ts';
import { Icon } from '../parts/icon.tsx';
import { PARTS_TEXT } from '../parts/text.ts';
import { ROUND_TEXT } from './text.ts';
import type { Play } from './use-play.ts';

/** Says that the round on screen ended without the player's choice. `outcome` is what was done for them. */
export function ExpiryNotice({ play, outcome }: { play: Play; outcome?: string }): ReactNode {
  const text = useText(ROUND_TEXT);
  const { close } = useText(PARTS_TEXT);
  const [dismissedId, setDismissedId] = useState<string | null>(null);
  const { round, phase, cleared, error } = play;
  const expired = round?.actions.at(-1)?.by === 'expiry';
  if (!expired || phase !== 'idle' || cleared || error || dismissedId === round.roundId) return null;
  return (
    <div className="notice mild" role="status" data-testid="expired">
      <p>
        {text.expired} {outcome}
      </p>
      <button
        type="button"
        className="round-button"
        aria-label={close}
        onClick={() => setDismissedId(round.roundId)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
