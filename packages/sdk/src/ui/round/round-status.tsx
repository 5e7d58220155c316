import { type ReactNode, useEffect, useState } from 'react';
import { serverNow } from '../api/client.ts';
import { useFormats, useText } from '../i18n/locale.ts';
import { Fitted } from '../parts/fitted.tsx';
import { outcomeOf } from './outcome.ts';
import { ROUND_TEXT } from './text.ts';
import type { Play } from './use-play.ts';

function Countdown({ until }: { until: string }): ReactNode {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((Date.parse(until) - now) / 1000));
  return (
    <strong role="timer" aria-live="off">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </strong>
  );
}

/** The line that says how the round stands. Screen readers hear it change. */
export function RoundStatus({ play: { phase, round, fresh, cleared } }: { play: Play }): ReactNode {
  const text = useText(ROUND_TEXT);
  const { money } = useFormats();
  const outcome = phase === 'idle' && round && !cleared ? outcomeOf(round) : null;
  let content: ReactNode = <span>{phase === 'idle' ? text.ready : text.playing}</span>;
  if (phase === 'offer' && round?.offerExpiresAt) {
    content = (
      <>
        <span>{text.expiresIn}</span>
        <Countdown until={round.offerExpiresAt} />
      </>
    );
  } else if (outcome && round) {
    content = (
      <>
        <span>{fresh ? text[outcome] : text.lastRound}</span>
        <strong data-testid="win">
          <Fitted>{money(round.winCents)}</Fitted>
        </strong>
      </>
    );
  }
  return (
    <p className="readout round-status" role="status" data-outcome={fresh ? outcome : null}>
      {content}
    </p>
  );
}
