import { refuse } from '@banca/contracts/codes';
import { Refused } from '@banca/contracts/refused';

export function badFile(detail: string): Refused {
  return new Refused(refuse('INVALID_FILE', detail.replace(/[\p{Cc}\p{Cs}]/gu, ' ')));
}

/** A value from the file, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
