import type { ReactNode } from 'react';
import { useText } from '../i18n/locale.ts';
import { ROUND_TEXT } from './text.ts';

export function HelpSection({
  title,
  lines = [],
  children,
}: {
  title: string;
  lines?: readonly string[];
  children?: ReactNode;
}): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {children}
    </section>
  );
}

export function HelpTable({
  head,
  rows,
}: {
  head: readonly ReactNode[];
  rows: readonly (readonly ReactNode[])[];
}): ReactNode {
  return (
    <div className="table-scroll" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((label, column) => (
              <th key={column} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The end of every title's help. `onExpiry` says what becomes of an offer that is left open. */
export function HelpEnding({ mathVersion, onExpiry }: { mathVersion: string; onExpiry?: string }): ReactNode {
  const text = useText(ROUND_TEXT);
  return (
    <>
      <HelpSection title={text.interruption} lines={onExpiry ? [text.resumed, onExpiry] : [text.resumed]} />
      <HelpSection title={text.fairness} lines={[text.committed, text.longRun]}>
        <p>
          <a className="pill-button" href="#/fairness">
            {text.openFairness}
          </a>
        </p>
      </HelpSection>
      <p className="fine-print">{text.keys}</p>
      <p className="fine-print">
        {text.version}: <code>{mathVersion}</code>
      </p>
    </>
  );
}
