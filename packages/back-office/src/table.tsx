import { useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { TERMS } from './text.ts';
import type { Pages } from './use-pages.ts';

export type Column<Row> = readonly [heading: string, cell: (row: Row) => ReactNode, kind?: 'number' | 'wide'];

const PHONE_WIDTH = 640;

/** On a phone, or where its columns do not fit, each row becomes a block whose cells carry their own headings. */
export function Table<Row>({
  rows,
  columns,
  empty,
}: {
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  empty?: string;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  // After every render, since the language and the figures decide the width.
  useLayoutEffect(() => {
    function fit(): void {
      if (!box.current) return;
      box.current.classList.remove('stacked');
      const overflows = box.current.scrollWidth > box.current.clientWidth;
      box.current.classList.toggle('stacked', overflows || innerWidth <= PHONE_WIDTH);
    }
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  return (
    <div ref={box} className="table">
      <table>
        <thead>
          <tr>
            {columns.map(([heading, , kind]) => (
              <th key={heading} scope="col" className={kind}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map(([heading, cell, kind]) => (
                <td key={heading} className={kind} data-heading={heading}>
                  {cell(row) ?? '—'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Pager({ pages: { newer, older } }: { pages: Pages<unknown> }): ReactNode {
  const terms = useText(TERMS);
  if (!newer && !older) return null;
  return (
    <div className="pager">
      <button type="button" disabled={!newer} onClick={() => newer?.()}>
        {terms.newer}
      </button>
      <button type="button" disabled={!older} onClick={() => older?.()}>
        {terms.older}
      </button>
    </div>
  );
}
