import { Fitted, type ReactNode, useFormats, useText } from 'banca/sdk/ui';
import type { CaseInfo } from '../rules/schemas.ts';
import { ItemPicture } from './item-picture.tsx';
import { FLIP_TEXT } from './text.ts';

export function Contents({ info }: { info: CaseInfo }): ReactNode {
  const text = useText(FLIP_TEXT);
  const { money, percent } = useFormats();
  return (
    <section className="contents">
      <div className="row apart">
        <h2>{text.contents}</h2>
        <p className="fine-print">{text.realOdds}</p>
      </div>
      <ul>
        {info.items
          .toSorted((a, b) => b.valueCents - a.valueCents)
          .map((item) => (
            <li key={item.id} className="item-card" data-rarity={item.rarity}>
              <span className="item-odds">{percent(item.probability)}</span>
              {item.isRare && <span className="flip-badge">FLIP</span>}
              <ItemPicture url={item.imageUrl} />
              <span className="item-rarity">{text.rarity[item.rarity]}</span>
              <span className="item-name" title={item.name} translate="no">
                {item.name}
              </span>
              <strong>
                <Fitted>{money(item.valueCents)}</Fitted>
              </strong>
              {!item.isRare && item.flipRangeStart !== null && (
                <span className="fine-print">{text.alsoSecond}</span>
              )}
            </li>
          ))}
      </ul>
    </section>
  );
}
