import { refuse } from '@banca/contracts/codes';
import {
  OUTSIDE_WALLET_ROUTES,
  OUTSIDE_WALLET_SERVICE_ROUTES,
  onWallet,
} from '@banca/contracts/routes/outside-wallet';
import { GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import { describeIssues, uuid, webUrl } from '@banca/contracts/values';
import type { FreeBet, GameServer, Launch } from '@banca/dialects/dialect';
import { artPath } from '@banca/runtime/browser-files';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import { ROUND_NAMESPACE, uuidV5 } from '@banca/runtime/ids';
import type { Operators } from '@banca/runtime/operators';
import { OutageError } from '@banca/runtime/outage';
import type { LoadedTitle } from '@banca/sdk/definition';
import type { FastifyRequest } from 'fastify';
import { accountNamed } from '../accounts.ts';
import { type Gathered, gatherPromptly } from '../gather.ts';
import { createGranter } from '../grant-routes.ts';
import { createReplayLink } from '../replay-links.ts';
import type { Launcher, SessionRequest } from '../session-routes.ts';
import { hasScreen } from '../title-files.ts';
import { gamesOf, knownGame } from '../titles.ts';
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
  const granter = createGranter(context, operators);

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

  async function freeBetsOf({ id: game, api }: LoadedTitle, currency: string): Promise<FreeBet[]> {
    const listed = api.betsOnSale?.(await ask(game, TITLE_ROUTES.game, { operator, currency }));
    return (listed ?? [{ stakeCents: null }]).map(({ stakeCents, ...fields }) => {
      const bet = { game, currency, stakeCents, fields };
      return { ...bet, id: uuidV5(ROUND_NAMESPACE, `free bet\n${operator} ${JSON.stringify(bet)}`) };
    });
  }

  async function allFreeBets(): Promise<Gathered<string, FreeBet[][]>> {
    const { currencies } = (await operators.terms({ operator })).settings;
    return gatherPromptly(gamesOf(titles), (game) =>
      Promise.all(
        titles
          .filter(({ id }) => id === game)
          .flatMap((title) => currencies.map(({ code }) => freeBetsOf(title, code))),
      ),
    );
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

    async launchDemo(launch) {
      const { currencies } = (await operators.terms({ operator })).settings;
      return open(launch, {
        mode: 'demo',
        playerId: launch.playerId ?? undefined,
        currency: currencies.find(({ code }) => code === launch.currency)?.code,
      });
    },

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

    freeBets: async () => (await allFreeBets()).answers.flat(2),
    async freeBet(id) {
      const { answers, unavailable } = await allFreeBets();
      const bet = answers.flat(2).find((each) => each.id === id);
      if (!bet && unavailable.length > 0) throw new OutageError(`${unavailable.join(', ')} did not answer`);
      return bet;
    },
    async grant(key, { playerId, bet: { game, currency, fields }, ...terms }) {
      const { data, error } = GRANT_ROUTES.createGrant.body.safeParse({
        ...fields,
        ...terms,
        game,
        currency,
      });
      if (error) throw new Refused(refuse('INVALID_REQUEST', describeIssues(error)));
      return (await granter.give(who, playerId, data, key)).grantId;
    },
    async cancelGrant(playerId, grantId) {
      await granter.cancel(who, playerId, grantId);
    },
  };
}
