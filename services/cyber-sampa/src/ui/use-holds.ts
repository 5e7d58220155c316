import { call, type Play, useCallback, useLoad, useState } from 'banca/sdk/ui';
import { ROUTES } from '../rules/routes.ts';
import type { CyberSampaBet } from '../rules/schemas.ts';

export interface Holds {
  /** False where rounds are tickets, since a series has one price. */
  isOffered: boolean;
  /** Whether the grid on screen is one that the server would hold reels from. */
  available: boolean;
  reels: readonly number[];
  toggle: (reel: number) => void;
  /** The bet as things stand and its price, or null for a hold that has no quote. */
  offer: { bet: CyberSampaBet; costCents: number } | null;
  quoted: boolean;
}

/** Every hold's price is fetched as soon as a round ends, so a toggle shows its price at once. */
export function useHolds(
  { game, phase, round, replay, freeBet }: Play,
  stakeCents: number,
  isOffered: boolean,
): Holds {
  const [picked, setPicked] = useState<{ roundId: string; reels: number[] } | null>(null);
  // A held spin is never free.
  const roundId = isOffered && round?.status === 'settled' && !replay && !freeBet ? round.roundId : null;
  const idle = phase === 'idle';
  const { value } = useLoad(
    useCallback(
      async (signal) =>
        idle && roundId
          ? call(ROUTES.quotes.gateway, { params: { game }, query: { stakeCents }, signal })
          : null,
      [game, idle, roundId, stakeCents],
    ),
  );
  const gridIsStale = value !== null && value.basisRoundId !== roundId;
  const reels = picked?.roundId === roundId && !gridIsStale ? picked.reels : [];
  const available = idle && roundId !== null && !gridIsStale;
  const quote = value?.quotes.find(
    ({ holds }) => holds.length === reels.length && holds.every((reel) => reels.includes(reel)),
  );
  const heldOffer = quote
    ? { bet: { stakeCents, ...quote, basisRoundId: roundId }, costCents: quote.costCents }
    : null;
  return {
    isOffered,
    available,
    reels,
    toggle(reel) {
      if (available)
        setPicked({
          roundId,
          reels: reels.includes(reel) ? reels.filter((other) => other !== reel) : [...reels, reel],
        });
    },
    offer: reels.length === 0 ? { bet: { stakeCents }, costCents: stakeCents } : heldOffer,
    quoted: value !== null,
  };
}
