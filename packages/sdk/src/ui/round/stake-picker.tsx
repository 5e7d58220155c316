import type { ReactNode } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { Fitted } from '../parts/fitted.tsx';
import { Icon } from '../parts/icon.tsx';
import { ROUND_TEXT } from './text.ts';

interface Props {
  stakesCents: readonly number[];
  stakeCents: number;
  locked: boolean;
  onPick: (cents: number) => void;
}

export function StakePicker({ stakesCents, stakeCents, locked, onPick }: Props): ReactNode {
  const text = useText(ROUND_TEXT);
  const { money } = useFormats();
  const rising = stakesCents.toSorted((a, b) => a - b);
  const step = (icon: 'minus' | 'plus', label: string, next: number | undefined): ReactNode => (
    <button
      type="button"
      className="round-button"
      aria-label={label}
      aria-disabled={locked || next === undefined}
      onClick={() => !locked && next !== undefined && onPick(next)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div className="stake">
      {step(
        'minus',
        text.lower,
        rising.findLast((cents) => cents < stakeCents),
      )}
      <p className="readout" aria-live="polite">
        <span>{text.stake}</span>
        <strong data-testid="stake">
          <Fitted>{money(stakeCents)}</Fitted>
        </strong>
      </p>
      {step(
        'plus',
        text.raise,
        rising.find((cents) => cents > stakeCents),
      )}
    </div>
  );
}
