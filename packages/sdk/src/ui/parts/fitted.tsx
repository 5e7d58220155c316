import type { ReactNode } from 'react';
import { cssVariables } from './css-variables.ts';

/** Text that shrinks to the width that the CSS variable `--room` gives, so that an amount is never cut. */
export function Fitted({ children }: { children: string }): ReactNode {
  const longestLine = Math.max(...children.split(' ').map((word) => word.length));
  return (
    <span className="fitted" style={cssVariables({ letters: longestLine })}>
      {children}
    </span>
  );
}
