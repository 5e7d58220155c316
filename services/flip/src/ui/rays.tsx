import { type ReactNode, useId } from 'banca/sdk/ui';

/** They fade by their own fill: a mask would be applied again on every frame of the turn. */
export function Rays(): ReactNode {
  const fade = useId();
  return (
    <div className="rays">
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        <radialGradient id={fade} gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">
          <stop stopColor="currentColor" stopOpacity="0.75" />
          <stop offset="1" stopColor="currentColor" stopOpacity="0" />
        </radialGradient>
        {Array.from({ length: 18 }, (_, ray) => (
          <path key={ray} d="M0 0l100-6v12z" transform={`rotate(${ray * 20})`} fill={`url(#${fade})`} />
        ))}
      </svg>
    </div>
  );
}
