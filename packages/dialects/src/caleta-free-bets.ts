import { randomUUID } from 'node:crypto';
import { refuse } from '@banca/contracts/codes';
import { Refused } from '@banca/contracts/refused';
import { plainText, requestId } from '@banca/contracts/values';
import { z } from 'zod';
import { unitsPerCent } from './amounts.ts';
import { type Dialect, type FreeBet, type GameServer, launchRoute } from './dialect.ts';
import { gameNumber, user } from './hub-family.ts';
import { optionalText } from './launch-fields.ts';

/* A prepaid is a bet that can be given, a campaign is a set of terms for one, and a reward is a grant. */

const DEFAULT_LIFETIME_MS = 28 * 24 * 60 * 60 * 1000;

/** The protocol's times have no offset, and are taken as UTC. */
const time = z.iso
  .datetime({ local: true, offset: true })
  .transform((text) => new Date(/(Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`).toISOString());

const terms = z.object({
  prepaid_uuid: optionalText,
  bet_value: z.int().min(1).nullish(),
  bet_count: z.int().min(1).nullish(),
  start_time: time.nullish(),
  end_time: time.nullish(),
});
type Terms = z.infer<typeof terms>;

interface Reward {
  user: string;
  grant_id: string;
}

function invalid(detail: string): Refused {
  return new Refused(refuse('INVALID_REQUEST', detail));
}

function prepaidOf({ id, game, currency, stakeCents, fields }: FreeBet): Terms & Record<string, unknown> {
  return {
    prepaid_uuid: id,
    game_id: gameNumber(game),
    game_code: game,
    bet: fields,
    currency,
    bet_value: stakeCents === null ? null : stakeCents * unitsPerCent(currency),
    bet_count: null,
  };
}

/** Where a prepaid has a value of its own, the protocol uses it in place of the one sent. */
async function checked(
  given: Terms,
  server: GameServer,
): Promise<{ bet: FreeBet; stakeCents: number; count: number; shown: Terms }> {
  const bet = await server.freeBet(given.prepaid_uuid ?? '');
  if (!bet) throw invalid('prepaid_uuid: must be one from prepaids/list');
  const step = unitsPerCent(bet.currency);
  const stakeCents = bet.stakeCents ?? (given.bet_value ?? Number.NaN) / step;
  if (!Number.isInteger(stakeCents)) throw invalid(`bet_value: must be a multiple of ${step}`);
  const { bet_count, start_time, end_time } = given;
  if (!bet_count) throw invalid('bet_count: is needed');
  const shown = { ...prepaidOf(bet), bet_value: stakeCents * step, bet_count, start_time, end_time };
  return { bet, stakeCents, count: bet_count, shown };
}

const newReward = terms.extend({
  user,
  reward_uuid: requestId.nullish(),
  campaign_uuid: plainText(64).nullish(),
});

async function createReward(body: z.infer<typeof newReward>, server: GameServer): Promise<object> {
  const { user, campaign_uuid } = body;
  const [given] = campaign_uuid ? await server.records.list<Terms>('campaign', campaign_uuid) : [body];
  if (!given) throw invalid('campaign_uuid: must be one from campaigns/list');
  const { bet, stakeCents, count, shown } = await checked(given, server);
  const now = server.now();
  if (given.start_time && Date.parse(given.start_time) > Date.parse(now) + 60_000)
    throw invalid('start_time: free rounds can be played at once, so create the reward when it starts');

  // Saved first, so that a repeat asks for the very same grant.
  const key = body.reward_uuid ?? randomUUID();
  const lastDay = new Date(Date.parse(now) + DEFAULT_LIFETIME_MS).toISOString();
  const expiresAt = given.end_time ?? (await server.records.save('reward-end', key, { lastDay })).lastDay;
  const grantId = await server.grant(key, { playerId: user, bet, stakeCents, count, expiresAt });
  const reward_uuid = body.reward_uuid ?? grantId;
  const reward = { ...shown, end_time: expiresAt, user, campaign_uuid, reward_uuid, grant_id: grantId };
  if ((await server.records.save('reward', reward_uuid, reward)).grant_id === grantId) return reward;
  await server.cancelGrant(user, grantId);
  throw new Refused(refuse('IDEMPOTENCY_CONFLICT', 'reward_uuid: was used for another player'));
}

export const FREE_BET_ROUTES: Dialect['routes'] = {
  '/caleta/api/freebet/prepaids/list': launchRoute(
    z.object({ game_id: z.int().nullish(), game_code: optionalText, currency: optionalText }),
    async ({ game_id, game_code, currency }, server) =>
      (await server.freeBets())
        .filter(
          ({ game }) => (game_code ?? game) === game && (game_id ?? gameNumber(game)) === gameNumber(game),
        )
        .filter((bet) => (currency ?? bet.currency) === bet.currency)
        .map(prepaidOf),
  ),
  '/caleta/api/freebet/campaigns/create': launchRoute(
    terms.extend({ name: plainText(200) }),
    async (body, server) => {
      const campaign = {
        ...(await checked(body, server)).shown,
        name: body.name,
        campaign_uuid: randomUUID(),
      };
      return server.records.save('campaign', campaign.campaign_uuid, campaign);
    },
  ),
  '/caleta/api/freebet/campaigns/list': launchRoute(z.object({}), (_body, server) =>
    server.records.list('campaign'),
  ),
  '/caleta/api/freebet/rewards/create': launchRoute(newReward, createReward),
  '/caleta/api/freebet/rewards/cancel': launchRoute(
    z.object({ reward_uuid: requestId }),
    async (body, server) => {
      const [reward] = await server.records.list<Reward>('reward', body.reward_uuid);
      if (!reward) throw new Refused(refuse('NOT_FOUND', `there is no reward ${body.reward_uuid}`));
      await server.cancelGrant(reward.user, reward.grant_id);
      return reward;
    },
  ),
};
