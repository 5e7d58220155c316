import { type ReactNode, useFormats, useText } from 'banca/sdk/ui';
import { REEL_COUNT } from '../rules/schemas.ts';
import type { Nudge } from './nudges.ts';
import type { Stage } from './stage.ts';
import { CYBER_TEXT } from './text.ts';
import type { Holds } from './use-holds.ts';

interface Props {
  stage: Stage;
  holds: Holds;
  nudges: readonly Nudge[];
  bonusTriggerCount: number;
}

/** The line above the reels: what to do next, or why the grid pays what it does. */
export function Ticker({ stage, holds, nudges, bonusTriggerCount }: Props): ReactNode {
  const text = useText(CYBER_TEXT);
  const { money } = useFormats();
  const { lit, bonus, capped, scatters } = stage;
  const names: Record<string, string> = text.symbol;
  const wins = Object.entries(lit)
    .map(([symbol, count]) => `${count} × ${names[symbol] ?? symbol}`)
    .join(' + ');
  let line = wins || text.payAnywhere;
  if (nudges.length > 0) line = text.pickNudge;
  else if (holds.reels.length === REEL_COUNT) line = text.tooManyHolds;
  else if (holds.reels.length > 0 && holds.offer) line = text.holdPrice(money(holds.offer.costCents));
  else if (holds.reels.length > 0 && holds.quoted) line = text.holdNotOffered;
  else if (capped) line = text.capped;
  else if (bonus && bonus.spinCents > 0) line = `${wins} · ×${bonus.multiplier} = ${money(bonus.spinCents)}`;
  else if (scatters && bonus && bonus.step !== 'spins' && scatters.shown < bonusTriggerCount)
    line = text.bonusKept(scatters.landed);
  else if (scatters && scatters.landed < bonusTriggerCount && scatters.shown >= bonusTriggerCount)
    line = text.bonusNotWon;
  return (
    <p className="ticker" aria-live="polite">
      {line}
    </p>
  );
}
