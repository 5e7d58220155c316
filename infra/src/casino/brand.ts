import { Casino } from '@banca/casino/casino';
import { type CasinoServer, launchAt, serveCasino } from '@banca/casino/server';
import { accountIdOf } from '@banca/contracts/account-id';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import type { DialectName } from '@banca/dialects/dialects';
import { newKey } from '../operators/tenants.ts';
import { type Operator, Player } from '../system/client.ts';

/** An operator whose money is at a demo casino on loopback. */
export interface Brand extends CasinoServer {
  casino: Casino;
  manager: Operator;
  /** Launches a game by a signed call, after a deposit at the casino. The `playerId` is the account's id. */
  launch(
    playerId: string,
    depositCents: number,
    place?: { game?: string; currency?: string },
  ): Promise<Player>;
}

export function tokenOf(launchUrl: string): string {
  return launchUrl.slice(launchUrl.indexOf('token=') + 'token='.length);
}

export async function addBrand(
  administrator: Operator,
  id: string,
  dialect: DialectName,
  {
    timeoutMs,
    walletUrl,
    ...settings
  }: { timeoutMs?: number; walletUrl?: string; [setting: string]: unknown } = {},
): Promise<Brand> {
  const casino = new Casino(id, dialect);
  casino.timeoutMs = timeoutMs ?? 3000;
  const server = await serveCasino(casino);
  const body = { name: id, ...settings, wallet: await casino.newSettings(walletUrl ?? server.walletUrl) };
  casino.trust((await administrator.call(ADMIN_ROUTES.putOperator, { params: { id }, body })).wallet);
  return {
    ...server,
    casino,
    manager: await newKey(administrator, id),
    async launch(playerId, depositCents, { game = 'flip', currency = 'BRL' } = {}) {
      casino.books.deposit(playerId, currency, depositCents);
      const call = casino.launchCall({ game, language: 'pt', lobbyUrl: server.url }, { playerId, currency });
      const launchUrl = await launchAt(administrator.url, call);
      const accountId = accountIdOf({ operator: id, currency, demo: false, playerId });
      return new Player(administrator.url, accountId, {
        launchUrl,
        token: tokenOf(launchUrl),
        sessionId: '',
        expiresAt: '',
      });
    },
  };
}
