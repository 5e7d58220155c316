import { SHIPPED_IDS, type ShippedId } from '@banca/cli/shipped';
import { loadTitles } from '@banca/cli/titles/load';
import { servicesOf } from '@banca/contracts/services';
import { type Verdict, verifyRecord as verifyAgainst } from '@banca/sdk/verify';

/* Banca as it ships, for tests and harnesses. */

export const TITLES = await loadTitles();
export const GAMES = SHIPPED_IDS;
export type Game = ShippedId;
export const SERVICES = servicesOf(TITLES);

export function verifyRecord(record: unknown): Verdict {
  return verifyAgainst(
    record,
    TITLES.map((title) => title.rules),
  );
}
