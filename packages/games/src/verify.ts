import { type Verdict, verifyRecord as verifyAgainst } from '@banca/sdk/verify';
import { TITLES } from './titles.ts';

export function verifyRecord(record: unknown): Verdict {
  return verifyAgainst(record, TITLES);
}
