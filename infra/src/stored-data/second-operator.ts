import { GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { addOperator, playerIn } from '../operators/tenants.ts';
import type { Story } from './fixture.ts';
import type { System } from './system.ts';

const SETTINGS = { draw: 'series', seriesSize: 100_000, currencies: [{ code: 'CLP', scale: 7 }] };
const BET = { game: 'flip', caseId: 'boteco', stakeCents: 700 };

/** A lottery in a currency of its own, whose player has bought a ticket and played one of two free rounds. */
export async function playAtSecondOperator({ operator }: System): Promise<Story['secondOperator']> {
  const manager = await addOperator(operator, 'lotto', SETTINGS);
  const player = await playerIn(manager, 'regular', 'CLP', 70_000);
  const { grantId } = await manager.call(GRANT_ROUTES.createGrant, {
    params: { playerId: 'regular' },
    body: { ...BET, count: 2, expiresAt: '2025-07-01T00:00:00Z' },
  });
  const freeBet = { ...BET, grantId };
  const rounds = [await player.bet(BET), await player.bet(freeBet)];
  return { key: manager.token, session: player.session, balance: await player.balance(), rounds, freeBet };
}
