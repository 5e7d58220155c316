import { SERVICE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import { gte, lt } from 'drizzle-orm';
import { type Context, later } from '../context.ts';
import { Refused } from '../http/refused.ts';
import { OutageError } from '../outage.ts';
import type { Shell } from '../shell.ts';
import { type Downtime, earliestDowntime } from './offer-time.ts';
import { outages, type RoundRow } from './schema.ts';

const HEARTBEAT_MS = 2000;
/** A part that has been silent for less than this is only slow. */
const SILENCE_MS = 5000;
const MAX_PLAYERS_PER_LOOKUP = 1000;

/* Silence is timed by the database's clock, which all replicas share. */
const SILENCES = `select part, (extract(epoch from clock_timestamp() - seen_at) * 1000)::float8 as ms
  from heartbeats where seen_at < clock_timestamp() - interval '${SILENCE_MS} ms'`;
const BEAT = `insert into heartbeats select unnest($1::text[]), clock_timestamp()
  on conflict (part) do update set seen_at = excluded.seen_at`;

/** Records that these parts are up, and an outage for any that had been silent. Returns those still silent. */
function beat({ db, now }: Context, offerTtlMs: number, parts: readonly string[]): Promise<Downtime[]> {
  return db.transact(['heartbeats'], async (tx) => {
    const silent = await tx.query<{ part: string; ms: number }>(SILENCES);
    const at = now();
    const lasting: Downtime[] = [];
    for (const { part, ms } of silent) {
      const from = later(at, -Math.round(ms));
      if (!parts.includes(part)) lasting.push({ from, until: null });
      else {
        await tx.orm.delete(outages).where(lt(outages.until, earliestDowntime(at, offerTtlMs)));
        await tx.orm.insert(outages).values({ part, from, until: at }).onConflictDoNothing();
      }
    }
    await tx.query(BEAT, [parts]);
    // A gateway that has been away for so long was replaced by the operator's own.
    await tx.query("delete from heartbeats where seen_at < clock_timestamp() - interval '1 day'");
    return lasting;
  });
}

/** Keeps a record of when the title, its database, the bus, the gateway or the wallet was down. */
export function watchOutages(context: Context, shell: Shell, offerTtlMs: number): void {
  shell.every('heartbeat', HEARTBEAT_MS, async () => {
    if (shell.isOnBus()) await beat(context, offerTtlMs, ['title']);
  });
  for (const peer of ['gateway', 'wallet'] as const) {
    shell.every(`heartbeat of the ${peer}`, HEARTBEAT_MS, async () => {
      const isUp = await context.ask(peer, SERVICE_ROUTES.health).then(
        () => true,
        () => false,
      );
      if (isUp) await beat(context, offerTtlMs, [peer]);
    });
  }
}

async function switchedOff(
  { ask, name: game }: Context,
  since: string,
  playerIds: string[],
): Promise<(Downtime & { playerIds: string[] })[]> {
  try {
    return (await ask('wallet', WALLET_ROUTES.switchedOff, { body: { game, since, playerIds } })).periods;
  } catch (error) {
    // An older wallet has no such route, and one that is down shows in its heartbeat.
    if (error instanceof Refused || error instanceof OutageError) return [];
    throw error;
  }
}

/** For each round, when its offer could not be taken. A switch bars only what costs money. */
export async function downtimeOf(
  context: Context,
  offerTtlMs: number,
  overdue: readonly RoundRow[],
): Promise<Map<string, Downtime[]>> {
  const earliest = earliestDowntime(context.now(), offerTtlMs);
  const since = overdue.map((row) => row.waitingSince ?? row.createdAt).sort()[0] ?? earliest;
  // A title that has just woken may get here before its heartbeat does.
  const lasting = await beat(context, offerTtlMs, ['title']);
  const past = await context.db.read(async ({ orm }) =>
    orm.select().from(outages).where(gte(outages.until, since)),
  );
  const buyers = overdue
    .filter((row) => row.offers?.some((offer) => offer.costCents > 0))
    .map((row) => row.playerId);
  const byPlayer = new Map(buyers.map((playerId): [string, Downtime[]] => [playerId, []]));
  for (let first = 0; first < buyers.length; first += MAX_PLAYERS_PER_LOOKUP)
    for (const period of await switchedOff(
      context,
      since,
      buyers.slice(first, first + MAX_PLAYERS_PER_LOOKUP),
    ))
      for (const playerId of period.playerIds) byPlayer.get(playerId)?.push(period);
  return new Map(
    overdue.map((row) => [row.id, [...lasting, ...past, ...(byPlayer.get(row.playerId) ?? [])]]),
  );
}
