import { accountOf } from '@banca/contracts/account-id';
import type { Round } from '@banca/contracts/round';
import type { Settlement } from '@banca/contracts/routes/services';
import type { RoundRow } from './schema.ts';
import { STAGES } from './stages.ts';

/** The one exit for what a player may see of a round, built field by field. */
export function present(game: string, row: RoundRow, settlement?: Settlement): Round {
  const { serverSeedHash, clientSeed, nonce } = row;
  const outside = settlement?.outsideWallet;
  const round: Round = {
    roundId: row.id,
    game,
    mathVersion: row.mathVersion,
    status: settlement ? 'settled' : STAGES[row.stage].status,
    currency: accountOf(row.playerId).currency,
    stakeCents: row.bet.stakeCents,
    wageredCents:
      serverSeedHash === null || row.refusal
        ? 0
        : row.purchases.reduce((sum, purchase) => sum + purchase.amountCents, row.costCents),
    winCents: settlement ? (row.winCents ?? 0) : 0,
    balanceCents: (outside ?? settlement ?? row).balanceCents,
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
    paidAt: outside ? outside.paidAt : (settlement?.settledAt ?? null),
  };
  if (row.grantId) round.grantId = row.grantId;
  if (row.refusal) round.refusal = row.refusal;
  return round;
}
