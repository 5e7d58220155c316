import { playedMaths } from '@banca/contracts/catalogue';
import { hash } from 'node:crypto';
import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import type { Round } from '@banca/contracts/round';
import type { Parsed } from '@banca/contracts/route';
import { REPLAY_LINK_SECONDS, REPLAY_ROUTES } from '@banca/contracts/routes/replays';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import { type Context, later } from '@banca/runtime/context';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import type { Shell } from '@banca/runtime/shell';
import { lt } from 'drizzle-orm';
import type { PublicRouter } from './guards.ts';
import { replayLinks } from './schema.ts';
import type { Launcher } from './session-routes.ts';
import { fromOwningTitle, knownGame } from './titles.ts';

const HOUR_MS = 60 * 60 * 1000;
/** An expired link is kept this long, so that whoever opens it is told why it stopped working. */
const KEEP_EXPIRED_MS = 30 * 24 * HOUR_MS;

type CreateRoute = typeof REPLAY_ROUTES.createReplayLink;

/** For an operator's key and for a casino's signed call alike. `origin` is where players reach this gateway. */
export async function createReplayLink(
  { ask, db, randomBytes, titles }: Context,
  who: Actor & { operator: string },
  origin: string,
  roundId: string,
  { expiresInSeconds = REPLAY_LINK_SECONDS, locale }: Parsed<CreateRoute, 'body'> = {},
): Promise<Parsed<CreateRoute, 'reply'>> {
  const { operator } = who;
  const { round } = await fromOwningTitle(titles, (game) =>
    ask(game, TITLE_ROUTES.findRound, { params: { roundId }, operator }),
  );
  if (round.status !== 'settled')
    throw new Refused(refuse('ROUND_NOT_SETTLED', `round ${roundId} is ${round.status}`, roundId));
  const token = randomBytes(32).toString('base64url');
  const expiresAt = later(who.at, 1000 * expiresInSeconds);
  const link = { tokenHash: hash('sha256', token), operator, game: round.game, roundId, expiresAt };
  await db.transact([], (tx) =>
    tx.write([
      insertRows(replayLinks, [link]),
      logAction(who, 'round.replay-link', roundId, null, { expiresAt }),
    ]),
  );
  // The query says whose pictures the page may show. In the fragment, the token reaches no proxy's log.
  const query = operator === DEFAULT_OPERATOR ? '' : `?operator=${operator}`;
  return { url: `${origin}/watch${query}#token=${token}${locale ? `&locale=${locale}` : ''}`, expiresAt };
}

/** The balance is the player's, the client seed is the player's own text, and the nonce counts the player's rounds. */
function withoutPlayer(round: Round): Round {
  return { ...round, balanceCents: null, fairness: null };
}

export function replayRoutes(context: Context, shell: Shell, route: PublicRouter, launcher: Launcher): void {
  const { ask, db, now, titles } = context;

  route(REPLAY_ROUTES.createReplayLink, ({ who, request, params, body }) =>
    createReplayLink(context, who, launcher.originOf(request), params.roundId, body),
  );

  route(REPLAY_ROUTES.openReplayLink, async ({ body: { token } }) => {
    const { found } = await db.read((reader) =>
      reader.load({ found: rowsWhere(replayLinks, replayLinks.tokenHash, [hash('sha256', token)]) }),
    );
    const [link] = found;
    if (!link) throw new Refused(refuse('LINK_NOT_FOUND', 'token: there is no such replay link'));
    const { operator, roundId, expiresAt } = link;
    if (expiresAt <= now()) throw new Refused(refuse('LINK_EXPIRED', `the link expired at ${expiresAt}`));
    const game = knownGame(titles, link.game);
    const { round } = await ask(game, TITLE_ROUTES.findRound, { params: { roundId }, operator });
    const query = playedMaths(round);
    const catalogue = await ask(game, TITLE_ROUTES.game, { operator, currency: round.currency, query });
    return { round: withoutPlayer(round), catalogue, expiresAt };
  });

  shell.every('clearing of expired replay links', HOUR_MS, () =>
    db.transact([], async ({ orm }) => {
      await orm.delete(replayLinks).where(lt(replayLinks.expiresAt, later(now(), -KEEP_EXPIRED_MS)));
    }),
  );
}
