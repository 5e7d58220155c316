import { accountOf } from '@banca/contracts/account-id';
import { type Refusal, refuse } from '@banca/contracts/codes';
import type { Grant } from '@banca/contracts/grant';
import { isDeepStrictEqual } from 'node:util';
import type { GrantRow } from './schema.ts';

export function unknownGrant(grantId: string): Refusal {
  return refuse('UNKNOWN_GRANT', `the player has no grant ${grantId}`);
}

function statusOf({ cancelledAt, played, count, expiresAt }: GrantRow, now: string): Grant['status'] {
  if (cancelledAt !== null) return 'cancelled';
  if (played >= count) return 'used_up';
  return expiresAt <= now ? 'expired' : 'active';
}

export function presentGrant(row: GrantRow, now: string): Grant {
  const { id: grantId, game, bet, count, played, winCents, createdAt, expiresAt } = row;
  const status = statusOf(row, now);
  return {
    grantId,
    game,
    stakeCents: bet.stakeCents,
    currency: accountOf(row.playerId).currency,
    bet,
    status,
    count,
    played,
    remaining: status === 'active' ? count - played : 0,
    winCents,
    createdAt,
    expiresAt,
  };
}

export interface FreeStake {
  playerId: string;
  game: string;
  grantId: string;
  bet?: Record<string, unknown>;
}

export function whyNotGranted(
  grant: GrantRow | undefined,
  { playerId, game, grantId, bet }: FreeStake,
  now: string,
): Refusal | undefined {
  if (grant?.playerId !== playerId) return unknownGrant(grantId);
  if (grant.game !== game) return refuse('GRANT_MISMATCH', `game: these free rounds are for ${grant.game}`);
  for (const [name, value] of Object.entries(grant.bet))
    if (!isDeepStrictEqual(bet?.[name], value))
      return refuse('GRANT_MISMATCH', `${name}: these free rounds are for ${JSON.stringify(value)}`);
  const status = statusOf(grant, now);
  if (status === 'cancelled')
    return refuse('GRANT_CANCELLED', 'the operator has cancelled these free rounds');
  if (status === 'used_up') return refuse('GRANT_USED_UP', `all ${grant.count} free rounds were played`);
  if (status === 'expired') return refuse('GRANT_EXPIRED', `these free rounds expired at ${grant.expiresAt}`);
  return undefined;
}
