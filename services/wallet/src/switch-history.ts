import { accountOf } from '@banca/contracts/account-id';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import type { Reader } from '@banca/runtime/db/database';
import { inLogOf } from '@banca/runtime/operator-log';
import { operatorLog } from '@banca/runtime/schema';
import type { ServiceRouter } from '@banca/runtime/shell';
import { and, desc, eq, gte, inArray } from 'drizzle-orm';
import { ALL_PLAY, switches, switchScope } from './schema.ts';

interface Period {
  from: string;
  until: string | null;
}

/** Walks back from how the switch stands now, through the operator log. */
async function offPeriods(
  { orm }: Reader,
  operator: string,
  target: string,
  since: string,
): Promise<Period[]> {
  const [current] = await orm
    .select()
    .from(switches)
    .where(eq(switches.scope, switchScope(operator, target)));
  if (!current) return [];
  const { at, action, subject } = operatorLog;
  const changes = await orm
    .select()
    .from(operatorLog)
    .where(
      and(
        inLogOf(operator),
        gte(at, since),
        inArray(action, ['play.switch', 'game.switch']),
        eq(subject, target),
      ),
    )
    .orderBy(desc(at));
  const periods: Period[] = [];
  let isOff = !current.enabled;
  let until: string | null = null;
  for (const change of changes) {
    if (isOff) periods.push({ from: change.at, until });
    isOff = !(change.before as { enabled: boolean }).enabled;
    until = change.at;
  }
  return isOff ? [...periods, { from: since, until }] : periods;
}

/** Titles ask this before they expire an offer that a switch may have barred. */
export function switchHistoryRoute({ db }: Context, route: ServiceRouter): void {
  route(WALLET_ROUTES.switchedOff, ({ body: { game, since, playerIds: all } }) =>
    db.read(async (reader) => {
      const periods = [];
      for (const operator of new Set(all.map((id) => accountOf(id).operator))) {
        const playerIds = all.filter((id) => accountOf(id).operator === operator);
        for (const target of [ALL_PLAY, game])
          for (const period of await offPeriods(reader, operator, target, since))
            periods.push({ playerIds, ...period });
      }
      return { periods };
    }),
  );
}
