import { refuse } from '@banca/contracts/codes';
import {
  OUTSIDE_WALLET_ROUTES,
  OUTSIDE_WALLET_SERVICE_ROUTES,
  onWallet,
} from '@banca/contracts/routes/outside-wallet';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { uuid, webUrl } from '@banca/contracts/values';
import type { GameServer, Launch } from '@banca/dialects/dialect';
import { artPath } from '@banca/runtime/browser-files';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { Operators } from '@banca/runtime/operators';
import type { FastifyRequest } from 'fastify';
import { accountNamed } from '../accounts.ts';
import { createReplayLink } from '../replay-links.ts';
import type { Launcher, SessionRequest } from '../session-routes.ts';
import { hasScreen } from '../title-files.ts';
import { knownGame } from '../titles.ts';
import { recordsOf } from './records.ts';

export interface Parts {
  operators: Operators;
  launcher: Launcher;
}

/** Casinos also send empty text and links into their apps. A game plays without these, so they are dropped. */
function linkOf(url: string | null | undefined): string | undefined {
  return url && URL.canParse(url) ? webUrl.safeParse(new URL(url).href).data : undefined;
}

/** Banca as one operator's signed calls see it. Each goes the way of the operator's own route for the same thing. */
export function gameServerOf(
  context: Context,
  { operators, launcher }: Parts,
  operator: string,
  dialect: string,
  request: FastifyRequest,
): GameServer {
  const { ask, now } = context;
  const titles = context.titles.filter(hasScreen);
  const who = { operator, actor: `(${dialect})`, at: now() };
  const notYet = (): never => {
    throw new Refused(refuse('NOT_FOUND', 'this is not served yet'));
  };

  async function open(
    { game, language, returnUrl, depositUrl }: Launch,
    player: SessionRequest,
  ): Promise<string> {
    const { launchUrl } = await launcher.open(who, request, {
      ...player,
      game: knownGame(titles, game),
      locale: language ? (/^pt/i.test(language) ? 'pt-BR' : 'en') : undefined,
      returnUrl: linkOf(returnUrl),
      depositUrl: linkOf(depositUrl),
    });
    if (launchUrl === null) throw new Error(`${game} has no screen`);
    return launchUrl;
  }

  async function roundOf(transactionId: unknown): Promise<string | undefined> {
    const id = uuid.safeParse(transactionId).data;
    if (!id) return undefined;
    const { transactions } = await ask('wallet', onWallet(OUTSIDE_WALLET_ROUTES.findTransactions), {
      operator,
      body: { transactionIds: [id] },
    });
    return transactions[0]?.roundId;
  }

  return {
    now,
    records: recordsOf(context, operator),

    async launch(launch) {
      const { playerId, currency, token } = launch;
      const game = knownGame(titles, launch.game);
      const account = await accountNamed(operators, who, launch, launch);
      await ask('wallet', OUTSIDE_WALLET_SERVICE_ROUTES.saveToken, {
        params: { ...account, game },
        body: { token },
      });
      return open(launch, { playerId, currency });
    },
    launchDemo: notYet,

    async games() {
      const { enabled, disabledGames } = await ask('wallet', WALLET_ROUTES.switches, { operator });
      return titles.map(({ id, name, category = 'Casual Games' }) => ({
        game: id,
        name,
        category,
        imageUrl: launcher.originOf(request) + artPath(id, 'cover.svg'),
        enabled: enabled && !disabledGames.includes(id),
      }));
    },

    async replayUrl({ roundId, transactionId }) {
      const wanted = uuid.safeParse(roundId || (await roundOf(transactionId))).data;
      if (!wanted) throw new Refused(refuse('ROUND_NOT_FOUND', 'there is no such round or transaction'));
      return (await createReplayLink(context, who, launcher.originOf(request), wanted)).url;
    },
    freeBets: notYet,
    grant: notYet,
    cancelGrant: notYet,
  };
}
