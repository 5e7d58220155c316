import { type ReactNode, useText } from 'banca/sdk/ui';
import { TEXT } from './text.ts';

/** For each face, its pips' places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A face of 0 is blank. */
export function Die({ face }: { face: number }): ReactNode {
  const text = useText(TEXT);
  return (
    <svg
      className="die"
      viewBox="0 0 100 100"
      role="img"
      aria-label={text.die(face)}
      aria-hidden={face === 0}
    >
      <rect width="100" height="100" rx="20" />
      {PIPS[face]?.map((place) => (
        <circle key={place} cx={26 + 24 * (place % 3)} cy={26 + 24 * Math.floor(place / 3)} r="9" />
      ))}
    </svg>
  );
}
