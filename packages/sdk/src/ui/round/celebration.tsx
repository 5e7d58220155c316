import type { Round } from '@banca/contracts/round';
import type { ReactNode } from 'react';
import { useFormats, useText } from '../i18n/locale.ts';
import { cssVariables } from '../parts/css-variables.ts';
import { ROUND_TEXT } from './text.ts';

const GOLDEN_ANGLE_DEGREES = 137.5;
const BIG_WIN_MULTIPLE = 10;

/** A banner and a burst of sparks that clear by themselves and never block a control. */
export function Celebration({ round }: { round: Round }): ReactNode {
  const text = useText(ROUND_TEXT);
  const { money } = useFormats();
  const sparkCount =
    round.winCents >= BIG_WIN_MULTIPLE * (round.grantId ? round.stakeCents : round.wageredCents) ? 36 : 14;
  return (
    <div className="celebration" aria-hidden="true" data-testid="celebration">
      {Array.from({ length: sparkCount }, (_, index) => (
        <i
          key={index}
          style={cssVariables({
            angle: `${index * GOLDEN_ANGLE_DEGREES}deg`,
            reach: `${20 + ((index * 7) % 26)}vmin`,
            delay: `${(index % 6) * 60}ms`,
          })}
        />
      ))}
      <p>
        <span>{text.win}</span>
        <strong>{money(round.winCents)}</strong>
      </p>
    </div>
  );
}
