import type { Round, RoundStatus } from '@banca/contracts/round';
import type { Settlement } from '@banca/contracts/routes/services';
import { CURRENCY } from '@banca/contracts/values';
import type { RoundRow, Stage } from './schema.ts';

/** A resolved round is pending until the wallet has paid it. */
const STATUS: Record<Stage, RoundStatus> = {
  staking: 'pending',
  offered: 'awaiting_action',
  buying: 'awaiting_action',
  resolved: 'pending',
  refused: 'refused',
};

/** The one exit for what a player may see of a round, built field by field. */
export function present(game: string, row: RoundRow, settlement?: Settlement): Round {
  const { serverSeedHash, clientSeed, nonce } = row;
  const round: Round = {
    roundId: row.id,
    game,
    mathVersion: row.mathVersion,
    status: settlement ? 'settled' : STATUS[row.stage],
    currency: CURRENCY,
    stakeCents: row.bet.stakeCents,
    wageredCents:
      serverSeedHash === null
        ? 0
        : row.purchases.reduce((sum, purchase) => sum + purchase.amountCents, row.costCents),
    winCents: settlement ? (row.winCents ?? 0) : 0,
    balanceCents: settlement?.balanceCents ?? row.balanceCents,
    offers: [...(row.offers ?? [])],
    offerExpiresAt: row.offerExpiresAt,
    actions: row.actions,
    result: row.result,
    fairness:
      serverSeedHash === null || clientSeed === null || nonce === null
        ? null
        : { serverSeedHash, clientSeed, nonce },
    createdAt: row.createdAt,
    settledAt: settlement?.settledAt ?? null,
  };
  if (row.refusal) round.refusal = row.refusal;
  return round;
}
