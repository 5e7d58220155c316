import { accountOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { OUTSIDE_WALLET_SERVICE_ROUTES as ROUTES } from '@banca/contracts/routes/outside-wallet';
import { type Context, later } from '@banca/runtime/context';
import { rowsWhere, saveRows } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import type { ServiceRouter } from '@banca/runtime/http/service-router';
import type { Operators } from '@banca/runtime/operators';
import type { Secrets } from './keys.ts';
import type { Links } from './links.ts';
import { tokens } from './schema.ts';
import { NO_TOKEN, tokenFor } from './tokens.ts';
import { refusalOf } from './transactions.ts';

/** What the gateway needs to launch a game and show a balance. The secrets stay in this service. */
export function sessionRoutes(
  { db, now }: Context,
  route: ServiceRouter,
  { operators, links, secrets }: { operators: Operators; links: Links; secrets: Secrets },
): void {
  route(ROUTES.checkSignature, async ({ params: { id }, body: { dialect, bodyBase64, signature } }) => {
    const isValid = async (): Promise<boolean> =>
      (await links.of(id)?.hasSigned(dialect, Buffer.from(bodyBase64, 'base64'), signature)) ?? false;
    if (await isValid()) return { valid: true };
    // The key may have been set a moment ago, on another replica.
    await operators.reread();
    return { valid: await isValid() };
  });

  route(ROUTES.saveToken, async ({ params: { playerId, game }, body, reply }) => {
    const row = {
      playerId,
      game,
      at: now(),
      token: body.token === null ? null : secrets.seal(playerId, body.token),
    };
    await db.transact([], (tx) => tx.write([saveRows(tokens, [row])]));
    return reply.send();
  });

  route(ROUTES.outsideBalance, async ({ params, query }) => {
    const { playerId, currency } = accountOf(params.playerId);
    await operators.terms(accountOf(params.playerId));
    const link = links.ofAccount(params.playerId);
    if (!link) throw new Refused(refuse('NOT_FOUND', "the player's money is on the ledger"));
    const { known } = await db.read((reader) =>
      reader.load({ known: rowsWhere(tokens, tokens.playerId, [params.playerId]) }),
    );
    const launch = tokenFor(known, query.game);
    const token = launch?.token ? secrets.open(params.playerId, launch.token) : null;
    if (token === null && link.needsToken) throw new Refused(NO_TOKEN);
    const player = { playerId, currency, token, game: launch?.game ?? query.game };
    const { ending } = await link.balance(player, later(now(), link.timeoutMs));
    if (ending.status !== 'confirmed') throw new Refused(refusalOf(ending));
    if (ending.balanceCents === null)
      throw new Refused(refusalOf({ status: 'unknown', detail: 'the reply has no balance' }));
    return { balanceCents: ending.balanceCents, currency };
  });
}
