import { refuse } from '@banca/contracts/codes';
import type { TokenRow } from './schema.ts';

export const NO_TOKEN = refuse('WALLET_SESSION_EXPIRED', 'the operator has launched no game for this player');

/** A wallet may tie its token to a game, so the title's own launch comes first, and then the player's latest. */
export function tokenFor(ofPlayer: readonly TokenRow[], game: string): TokenRow | undefined {
  const own = ofPlayer.toSorted((a, b) => b.at.localeCompare(a.at));
  return own.find((row) => row.game === game) ?? own[0];
}
