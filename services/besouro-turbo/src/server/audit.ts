import { type AuditScope, asCents, SCALE, seriesAudit } from 'banca/sdk/tools';
import type { PrizeTableFile, Reconciliation } from '../rules/schemas.ts';

const zBallFaults = async ({ ofRounds }: AuditScope): Promise<string> => `
  select coalesce(r.id, z.round_id), r.player_id, 'its Z-Ball record differs from its purchase'
  from (select id, player_id, ${SCALE} as scale, purchases->0 as item from ${await ofRounds('"besouro_turbo".rounds', 'id')} r where purchases::text <> '[]') r
  full join ${await ofRounds('besouro_turbo.z_ball_transactions', 'round_id')} z on z.round_id = r.id
  where (item->>'debitId', ${asCents("item->>'amountCents'")}, item->'action'->>'number')
    is distinct from (z.z_ball_id::text, z.cost * 100 * r.scale, z.selected_number::text)`;

export const besouroAudit = seriesAudit<PrizeTableFile, Reconciliation>({
  game: 'besouro-turbo',
  isTicket: 'true',
  ownFaults: zBallFaults,
  dueCents: ({ cardsMultiple }, stakeCents) => cardsMultiple * stakeCents,
  paidOf: (totals) => ({ ticketsCents: totals.cardsPaidCents, boughtCents: totals.zBallPaidCents }),
});
