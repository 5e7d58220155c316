import { DEFAULT_OPERATOR, withPlayerId } from '@banca/contracts/account-id';
import { accountNamed } from './accounts.ts';
import type { Transfer } from '@banca/contracts/account';
import { refuse } from '@banca/contracts/codes';
import type { Parsed } from '@banca/contracts/route';
import { WALLET_DEMO_ROUTES } from '@banca/contracts/routes/demos';
import { PUBLIC_ROUTES, type Session } from '@banca/contracts/routes/public';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { httpUrl } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { Actor } from '@banca/runtime/operator-log';
import type { FastifyRequest } from 'fastify';
import type { Callers, PublicRouter } from './guards.ts';
import { pagePathOf } from './pages.ts';
import { hasScreen } from './title-files.ts';
import { knownGame } from './titles.ts';

const PLAY_MONEY_CENTS = 100_000;
const VISITOR_PREFIX = 'visitor-';
/** A visitor has no operator to launch them again, so their session is their only way to their money and rounds. */
const VISIT_LIFE_MS = 365 * 24 * 60 * 60 * 1000;

export type SessionRequest = Parsed<typeof PUBLIC_ROUTES.createSession, 'body'>;

/** Opens sessions, for an operator's key and for a casino's signed launch call alike. */
export interface Launcher {
  open(
    who: Actor & { operator: string },
    request: FastifyRequest,
    body: SessionRequest,
    lifeMs?: number,
  ): Promise<Session>;
  /** Where players reach this gateway. */
  originOf(request: FastifyRequest): string;
}

export function createLauncher({ ask, env, titles }: Context, { sessions, operators }: Callers): Launcher {
  const publicOrigin = env.BANCA_PUBLIC_URL
    ? httpUrl('BANCA_PUBLIC_URL', env.BANCA_PUBLIC_URL).origin
    : undefined;
  const screenless = new Set(titles.filter((title) => !hasScreen(title)).map(({ id }) => id));
  const originOf: Launcher['originOf'] = (request) => publicOrigin ?? `${request.protocol}://${request.host}`;

  return {
    originOf,
    async open(who, request, body, lifeMs) {
      const { mode, playerId, currency } = body;
      const game = body.game === undefined ? null : knownGame(titles, body.game);
      const account =
        mode === 'demo' || playerId === undefined
          ? await ask('wallet', WALLET_DEMO_ROUTES.openDemo, {
              operator: who.operator,
              currency,
              body: { playerId },
            })
          : await accountNamed(operators, who, { playerId }, body);
      const { session, token } = await sessions.open(
        who,
        {
          ...account,
          game,
          locale: body.locale ?? null,
          returnUrl: body.returnUrl ?? null,
          depositUrl: body.depositUrl ?? null,
        },
        lifeMs,
      );
      const canLaunch = session.game === null || !screenless.has(session.game);
      const { settings } = await operators.terms({ operator: who.operator });
      return {
        sessionId: session.id,
        token,
        expiresAt: session.expiresAt,
        // In the fragment, the token reaches no proxy's log and no Referer.
        launchUrl: canLaunch ? `${originOf(request)}${pagePathOf(settings)}#/launch?token=${token}` : null,
      };
    },
  };
}

export function sessionRoutes(
  { ask, now, randomBytes, isSandbox }: Context,
  route: PublicRouter,
  { sessions, operators }: Callers,
  launcher: Launcher,
): void {
  route(PUBLIC_ROUTES.createSession, ({ who, request, body }) => launcher.open(who, request, body));
  route(PUBLIC_ROUTES.endSession, async ({ who, params, reply }) => {
    await sessions.end(who, params.sessionId);
    return reply.send();
  });
  route(PUBLIC_ROUTES.currentSession, async ({ who }) => {
    const { id: sessionId, playerId, game, locale, returnUrl, depositUrl, currency } = withPlayerId(who);
    const { id, name, timeZone, rules, origins, imageOrigins } = (
      await operators.terms({ operator: who.operator })
    ).settings;
    return {
      sessionId,
      playerId,
      mode: who.demo ? ('demo' as const) : ('real' as const),
      game,
      locale,
      returnUrl,
      depositUrl,
      currency,
      operator: { id, name, timeZone, rules, origins, imageOrigins },
    };
  });
  route(PUBLIC_ROUTES.deployment, async () => ({ sandbox: isSandbox }));
  if (!isSandbox) return;

  function givePlayMoney(playerId: string, requestId: string): Promise<Transfer> {
    return ask('wallet', WALLET_ROUTES.deposit, {
      params: { playerId },
      body: { amountCents: PLAY_MONEY_CENTS },
      requestId,
      actor: 'sandbox',
    });
  }

  route(PUBLIC_ROUTES.createVisitor, async ({ who, request }) => {
    const playerId = VISITOR_PREFIX + randomBytes(6).toString('hex');
    const account = await accountNamed(operators, who, { playerId }, {});
    await givePlayMoney(account.playerId, 'welcome');
    return {
      playerId,
      ...(await launcher.open({ ...who, actor: 'sandbox', at: now() }, request, { playerId }, VISIT_LIFE_MS)),
    };
  });
  route(PUBLIC_ROUTES.topUpVisitor, async ({ who, requestId }) => {
    if (who.operator !== DEFAULT_OPERATOR || !withPlayerId(who).playerId.startsWith(VISITOR_PREFIX))
      throw new Refused(refuse('NOT_FOUND', 'play money is for visitors of the lobby'));
    return givePlayMoney(who.playerId, requestId);
  });
}
