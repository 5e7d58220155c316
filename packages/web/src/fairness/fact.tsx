import type { ReactNode } from 'react';

/** A labelled seed, hash or number, inside a `dl`. */
export function Fact({ label, value }: { label: string; value: string | number }): ReactNode {
  return (
    <div className="fact">
      <dt>{label}</dt>
      <dd>
        <code>{value}</code>
      </dd>
    </div>
  );
}
