import { asCents, SCALE, seriesAudit } from 'banca/sdk/tools';
import type { PrizeTableFile, Reconciliation } from '../rules/schemas.ts';

const Z_BALL_FAULTS = `
  select coalesce(r.id, z.round_id), r.player_id, 'its Z-Ball record differs from its purchase'
  from (select id, player_id, ${SCALE} as scale, purchases->0 as item from besouro_turbo.rounds r where purchases::text <> '[]') r
  full join besouro_turbo.z_ball_transactions z on z.round_id = r.id
  where (item->>'debitId', ${asCents("item->>'amountCents'")}, item->'action'->>'number')
    is distinct from (z.z_ball_id::text, z.cost * 100 * r.scale, z.selected_number::text)`;

export const besouroAudit = seriesAudit<PrizeTableFile, Reconciliation>({
  game: 'besouro-turbo',
  isTicket: 'true',
  ownFaults: Z_BALL_FAULTS,
  dueCents: ({ cardsMultiple }, stakeCents) => cardsMultiple * stakeCents,
  paidOf: (totals) => ({ ticketsCents: totals.cardsPaidCents, boughtCents: totals.zBallPaidCents }),
});
