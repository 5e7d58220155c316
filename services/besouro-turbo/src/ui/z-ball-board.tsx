import type { Action, Offer } from 'banca/sdk';
import { type ReactNode, useEffect, useFormats, useRef, useState, useText } from 'banca/sdk/ui';
import { type BesouroResult, NUMBER_COUNT } from '../rules/schemas.ts';
import { BESOURO_TEXT, usePatternName } from './text.ts';

const NUMBERS = Array.from({ length: NUMBER_COUNT }, (_, index) => index + 1);

interface Props {
  prize: NonNullable<BesouroResult['zBallOffer']>;
  offers: readonly Offer[];
  onAct: (action: Action) => void;
}

/** Picking a number spends nothing: the purchase takes a second press, on a button that states the price. */
export function ZBallBoard({ prize, offers, onAct }: Props): ReactNode {
  const text = useText(BESOURO_TEXT);
  const patternName = usePatternName();
  const { money } = useFormats();
  const [picked, setPicked] = useState<number | null>(null);
  const board = useRef<HTMLElement>(null);
  const offerFor = (number: number | null): Offer | undefined =>
    offers.find(({ action }) => action.type === 'zball' && action.number === number);
  const chosen = offerFor(picked);

  useEffect(() => {
    board.current?.focus({ preventScroll: true });
    board.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <section className="z-ball" ref={board} tabIndex={-1} aria-label={text.zBall}>
      <header>
        <span className="ball" data-colour="z" aria-hidden="true">
          Z
        </span>
        <h2>{text.zBall}</h2>
        <p className="readout">
          <span>{text.zBallPrice}</span>
          <strong data-testid="z-ball-price">{money(prize.costCents)}</strong>
        </p>
      </header>
      <p>{text.zBallOffer(patternName(prize.pattern), money(prize.prizeCents))}</p>
      <div className="z-ball-numbers">
        {NUMBERS.map((number) => (
          <button
            key={number}
            type="button"
            disabled={!offerFor(number)}
            aria-pressed={number === picked}
            onClick={() => setPicked(number)}
          >
            {number}
          </button>
        ))}
      </div>
      <div className="z-ball-actions">
        <button
          type="button"
          className="pill-button primary"
          aria-disabled={!chosen}
          onClick={() => chosen && onAct(chosen.action)}
        >
          {chosen && picked !== null ? text.buyNumber(picked, money(chosen.costCents)) : text.pickNumber}
        </button>
        <button type="button" className="pill-button" onClick={() => onAct({ type: 'decline' })}>
          {text.decline}
        </button>
      </div>
    </section>
  );
}
