import type { ReactNode } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { Fitted } from '../parts/fitted.tsx';
import { FREE_TEXT } from './free-text.ts';
import type { FreeRounds } from './use-free-rounds.ts';
import type { Play } from './use-play.ts';

/** For the status strip. */
export function FreeRoundsStatus({ play: { freeRounds, phase, replay } }: { play: Play }): ReactNode {
  const text = useText(FREE_TEXT);
  const { money } = useFormats();
  if (replay?.grantId) return <span>{text.freeRound}</span>;
  if (!freeRounds) return null;
  const { grant, isOn, toggle } = freeRounds;
  const isIdle = phase === 'idle';
  return (
    <>
      <span>
        {text.left} <b data-testid="free-left">{grant.remaining}</b>
      </span>
      <span>
        {text.won} <b data-testid="free-won">{money(grant.winCents)}</b>
      </span>
      {grant.remaining > 0 && (
        <button type="button" aria-disabled={!isIdle} onClick={() => isIdle && toggle()}>
          {isOn ? text.later : text.use}
        </button>
      )}
    </>
  );
}

/** In place of the title's choice of stake. The way on to money is here, away from the button that is being tapped. */
export function FreeStake({ grant, dismiss, isIdle }: FreeRounds & { isIdle: boolean }): ReactNode {
  const text = useText(FREE_TEXT);
  const { money } = useFormats();
  if (isIdle && grant.remaining === 0)
    return (
      <button type="button" className="pill-button" onClick={dismiss}>
        {text.goOn}
      </button>
    );
  return (
    <p className="readout">
      <span>{text.freeRound}</span>
      <strong>
        <Fitted>{money(grant.stakeCents)}</Fitted>
      </strong>
    </p>
  );
}

export function FreeRoundsHelp({ grant }: Pick<FreeRounds, 'grant'>): ReactNode {
  const text = useText(FREE_TEXT);
  const { dateTime } = useFormats();
  return <p>{text.terms(dateTime(grant.expiresAt))}</p>;
}
