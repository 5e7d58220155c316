import { cssVariables, Fitted, type ReactNode, useFormats, useText } from 'banca/sdk/ui';
import { ItemPicture } from './item-picture.tsx';
import { Rays } from './rays.tsx';
import { FLIP_TEXT } from './text.ts';
import { type Card, SPIN_EASING, SPIN_MS, type Wheel } from './wheel-layout.ts';

export const KNIFE_URL = '/art/flip/facao.svg';

function WheelCard({ card, badge, chosen }: { card: Card; badge: boolean; chosen: boolean }): ReactNode {
  const text = useText(FLIP_TEXT);
  const { money } = useFormats();
  const knife = card === 'knife';
  return (
    <div className="wheel-slot" data-chosen={chosen}>
      <div
        className="item-card"
        data-rarity={knife ? 'KNIFE' : card.rarity}
        data-item={knife ? undefined : card.id}
      >
        {(knife || badge) && <span className="flip-badge">{knife ? 'FLIP!' : 'FLIP'}</span>}
        <ItemPicture url={knife ? KNIFE_URL : card.imageUrl} />
        <span className="item-name" translate={knife ? undefined : 'no'}>
          {knife ? text.knife : card.name}
        </span>
        <strong>
          <Fitted>{knife ? '★ ★ ★' : money(card.valueCents)}</Fitted>
        </strong>
      </div>
    </div>
  );
}

interface Props {
  wheel: Wheel;
  motion: 'waiting' | 'spinning' | 'stopped';
  second: boolean;
}

export function WheelView({ wheel: { cards, start, stop }, motion, second }: Props): ReactNode {
  const style = cssVariables({
    start,
    stop: motion === 'waiting' ? start : stop,
    spin: `${SPIN_MS}ms cubic-bezier(${SPIN_EASING.join()})`,
  });
  return (
    <div className="wheel" data-motion={motion} data-second={second} aria-hidden="true">
      <div className="wheel-window">
        <div className="wheel-track" style={style}>
          {cards.map((card, index) => (
            <WheelCard
              key={index}
              card={card}
              badge={second}
              chosen={motion === 'stopped' && index === stop}
            />
          ))}
        </div>
      </div>
      <div className="wheel-pointer" data-testid="pointer" />
    </div>
  );
}

/** Copies of the picture, a little apart in depth, give the turning blade its thickness. */
export function Knife(): ReactNode {
  return (
    <div className="knife" data-testid="knife">
      <Rays />
      <div className="knife-blade">
        {[-1, 0, 1].map((depth) => (
          <img key={depth} src={KNIFE_URL} alt="" style={cssVariables({ depth })} />
        ))}
      </div>
      <p className="logo">FLIP!</p>
    </div>
  );
}
