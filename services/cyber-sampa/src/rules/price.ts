import type { Basis, Refusal } from 'banca/sdk';
import { type CyberSampaBet, REEL_COUNT } from './schemas.ts';
import { holdPrice, MAX_HOLDS } from './hold.ts';
import type { Maths } from './maths.ts';
import { maskOf } from './reels.ts';
import type { LastGrid } from './round.ts';
import { refuse } from './refusals.ts';

export function isReel(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < REEL_COUNT;
}

export function unknownReel(value: unknown): Refusal {
  return refuse(
    'UNKNOWN_REEL',
    `There is no reel ${JSON.stringify(value)}; reels are 0 to ${REEL_COUNT - 1}`,
  );
}

export function stakeRefusal({ file }: Maths, stakeCents: number): Refusal | null {
  if (file.stakesCents.includes(stakeCents)) return null;
  return refuse('INVALID_STAKE', `stakeCents must be one of ${file.stakesCents.join(', ')}`);
}

export function price(maths: Maths, bet: CyberSampaBet, basis: Basis<LastGrid> | null): number | Refusal {
  const { stakeCents, holds, costCents } = bet;
  const badStake = stakeRefusal(maths, stakeCents);
  if (badStake) return badStake;
  if (!holds?.length) {
    if (costCents === undefined || costCents === stakeCents) return stakeCents;
    return refuse('STALE_QUOTE', `A spin with no holds costs its stake, ${stakeCents}, not ${costCents}`);
  }

  if (holds.length > MAX_HOLDS) {
    return refuse('TOO_MANY_HOLDS', `holds names ${holds.length} reels; at most ${MAX_HOLDS} can be held`);
  }
  const unknown = holds.find((reel): boolean => !isReel(reel));
  if (unknown !== undefined) return unknownReel(unknown);
  if (holds.some((reel, index) => holds.indexOf(reel) !== index)) {
    return refuse('INVALID_REQUEST', 'holds: names a reel twice');
  }
  if (!basis) return refuse('NO_PREVIOUS_GRID', 'Play a spin on the current reels before holding any');
  if (bet.basisRoundId !== basis.roundId) {
    return refuse('STALE_QUOTE', `basisRoundId must be the last round, ${basis.roundId}; ask for new quotes`);
  }
  const quoted = holdPrice(maths, basis.memory.stops, maskOf(holds), stakeCents);
  if (quoted === null) {
    return refuse(
      'HOLD_NOT_OFFERED',
      'At this stake, no whole number of centavos is a fair price for this hold',
    );
  }
  if (costCents !== quoted) return refuse('STALE_QUOTE', `costCents must be the current quote, ${quoted}`);
  return quoted;
}
