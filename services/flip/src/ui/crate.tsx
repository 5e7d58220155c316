import { cssVariables, type ReactNode } from 'banca/sdk/ui';
import type { CaseInfo } from '../rules/schemas.ts';
import { ItemPicture } from './item-picture.tsx';

const SHIPPED = new Map([
  ['feira', { hue: 22, emblem: 'pipa' }],
  ['praia', { hue: 192, emblem: 'prancha' }],
  ['carnaval', { hue: 305, emblem: 'mascara' }],
  ['floresta', { hue: 145, emblem: 'tucano' }],
  ['boteco', { hue: 356, emblem: 'caneca' }],
]);

/** An operator's case takes a colour from its id, and wears its dearest item. */
function lookOf({ id, items }: CaseInfo): { hue: number; emblemUrl: string } {
  const shipped = SHIPPED.get(id);
  if (shipped) return { hue: shipped.hue, emblemUrl: `/art/flip/${shipped.emblem}.svg` };
  const hue = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return { hue, emblemUrl: items.toSorted((a, b) => b.valueCents - a.valueCents)[0]?.imageUrl ?? '' };
}

export function Crate({ info }: { info: CaseInfo }): ReactNode {
  const { hue, emblemUrl } = lookOf(info);
  return (
    <span className="crate" style={cssVariables({ hue })} aria-hidden="true">
      <span className="crate-light" />
      <svg className="crate-box" viewBox="0 0 200 160" aria-hidden="true">
        <ellipse cx="100" cy="151" rx="94" ry="8" fill="#000" opacity=".5" />
        <path className="dark" d="M26 56h148l10 12H16z" />
        <path className="mid" d="M16 66h168v74a10 10 0 0 1-10 10H26a10 10 0 0 1-10-10z" />
        <path
          className="dark"
          d="M16 66h168v9H16zM16 94h168v2H16zM16 116h168v2H16zM16 138h168v2a10 10 0 0 1-10 10H26a10 10 0 0 1-10-10z"
        />
        <path
          className="brass"
          d="M36 66h15v84H36zM149 66h15v84h-15zM16 128h6l10 22h-6a10 10 0 0 1-10-10zM184 128h-6l-10 22h6a10 10 0 0 0 10-10z"
        />
        <path className="shade" d="M47 66h4v84h-4zM160 66h4v84h-4zM36 66h15v8H36zM149 66h15v8h-15z" />
        <path
          className="rivets"
          d="M42.5 86v.1M42.5 110v.1M42.5 134v.1M155.5 86v.1M155.5 110v.1M155.5 134v.1"
        />
        <circle className="brass" cx="100" cy="109" r="35" />
        <circle className="dark" cx="100" cy="109" r="31" />
      </svg>
      <ItemPicture url={emblemUrl} />
      <svg className="crate-lid" viewBox="0 0 200 160" aria-hidden="true">
        <path className="mid" d="M12 62C12 32 26 16 48 16h104c22 0 36 16 36 46z" />
        <path className="light" d="M17 38c5-14 16-22 31-22h104c15 0 26 8 31 22z" />
        <path d="M60 22h80v4H60z" fill="#fff" opacity=".35" />
        <path
          className="brass"
          d="M36 62c0-24 3-38 12-46h14c-8 8-11 22-11 46zM164 62c0-24-3-38-12-46h-14c8 8 11 22 11 46zM12 56h176a5 5 0 0 1 0 11H12a5 5 0 0 1 0-11z"
        />
        <path className="shade" d="M8 64h184l-4 3H12z" />
        <path className="brass" d="M88 48h24v20l-12 9-12-9z" stroke="#9a6410" strokeWidth="1.5" />
        <path className="dark" d="M100 54a4 4 0 0 1 2 7.5l1 6.5h-6l1-6.5a4 4 0 0 1 2-7.5z" />
      </svg>
    </span>
  );
}
