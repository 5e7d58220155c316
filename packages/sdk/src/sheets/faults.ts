import { refuseWith } from '@banca/contracts/codes';
import { Refused } from '@banca/contracts/refused';
import type { Fault } from '../title.ts';

function refused(code: 'INVALID_FILE' | 'INVALID_MATHS', detail: string, fault: Fault): Refused {
  const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  const values = Object.entries(fault).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'string' ? printable(value) : value,
  ]);
  const column = fault.column ? `, column ${quoted(String(fault.column))}` : '';
  const place = fault.row ? `row ${fault.row}${column}: ` : '';
  return new Refused(refuseWith(code, printable(place + detail), Object.fromEntries(values)));
}

/** A file that cannot be read. The fault's `row` and `column`, if it has them, go in front of the detail. */
export function badFile(detail: string, fault: Fault): Refused {
  return refused('INVALID_FILE', detail, fault);
}

/** A file that was read, and whose odds do not hold together. */
export function badOdds(detail: string, fault: Fault): Refused {
  return refused('INVALID_MATHS', detail, fault);
}

/** A value from the file, short enough for a message. */
export function shortened(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}
