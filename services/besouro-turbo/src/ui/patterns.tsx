import { Fitted, type ReactNode, useFormats, useText } from 'banca/sdk/ui';
import { CELL_COUNT, type Pattern } from '../rules/schemas.ts';
import { BESOURO_TEXT, usePatternName } from './text.ts';

export function Shape({ cells }: { cells: readonly number[] }): ReactNode {
  return (
    <span className="shape" aria-hidden="true">
      {Array.from({ length: CELL_COUNT }, (_, cell) => (
        <i key={cell} data-on={cells.includes(cell)} />
      ))}
    </span>
  );
}

export function Patterns({
  patterns,
  stakeCents,
  lit,
}: {
  patterns: readonly Pattern[];
  stakeCents: number;
  lit: readonly string[];
}): ReactNode {
  const text = useText(BESOURO_TEXT);
  const patternName = usePatternName();
  const { money } = useFormats();
  return (
    <ul className="patterns" aria-label={text.prizes}>
      {patterns
        .toSorted((a, b) => b.multiple - a.multiple)
        .map(({ name, multiple, shapes }) => (
          <li key={name} data-lit={lit.includes(name)}>
            <Shape cells={shapes[0] ?? []} />
            <span>{patternName(name)}</span>
            <strong>
              <Fitted>{money(multiple * stakeCents)}</Fitted>
            </strong>
          </li>
        ))}
    </ul>
  );
}
