import { setTimeout as sleep } from 'node:timers/promises';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { addBrand } from '../casino/brand.ts';
import type { Story } from './fixture.ts';
import type { System } from './system.ts';

const BET = { game: 'flip', caseId: 'praia', stakeCents: 500 };

/** A casino with a wallet of its own, which has paid one win and refused the next. */
export async function playAtCasino({ operator }: System): Promise<Story['casino']> {
  const brand = await addBrand(operator, 'casino', 'caleta');
  const { casino, manager } = brand;
  const player = await brand.launch('regular', 100_000);
  const paid = await player.bet(BET);
  casino.refusalFor = ({ type }) => (type === 'win' ? 'player_disabled' : undefined);
  const owed = await player.bet(BET);
  while ((await manager.call(OUTSIDE_WALLET_ROUTES.owed)).transactions[0]?.status !== 'refused')
    await sleep(100);
  await brand.stop();
  const { wallet } = (await manager.call(OPERATOR_ROUTES.operator)).operator;
  const token = casino.calls.at(-1)?.order.token;
  return { key: manager.token, session: player.session, wallet, token, paid, owed };
}
