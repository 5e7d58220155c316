import type { OpenRound } from '@banca/contracts/account';
import { accountOf } from '@banca/contracts/account-id';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { type Context, later } from '../context.ts';
import { causeOf } from '../log.ts';
import { publish } from '../messages.ts';
import { OutageError } from '../outage.ts';
import type { Shell } from '../shell.ts';
import { drive } from './choosing.ts';
import type { Lifecycle, Target } from './lifecycle.ts';
import { watchOutages } from './outages.ts';
import type { Stage } from './stages.ts';

const PAGE_SIZE = 500;
const MAX_PAUSE_MS = 2000;

const DUE_ROUNDS = `select id, player_id as "playerId", stage from rounds
  where due_at is not null and player_id > $1 and (due_at <= $2 or ($3 and (stage <> 'offered' or failure is not null)))
  order by player_id limit ${PAGE_SIZE}`;
/** Staff can neither see nor void a demo's round, so it raises no alert. */
const COUNT_SET_ASIDE = `select count(*)::int from rounds
  where due_at is not null and failure->>'isSetAside' = 'true' and split_part(player_id, chr(31), 3) <> 'demo'`;

/** Pages of this title's rounds for which the wallet has reserved a stake since `before` or earlier. */
export async function* reservedRounds({ ask, name }: Context, before: string): AsyncGenerator<OpenRound[]> {
  let cursor: string | undefined;
  do {
    const page = await ask('wallet', WALLET_ROUTES.openRounds, { query: { game: name, before, cursor } });
    if (page.rounds.length > 0) yield page.rounds;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** Decides on rounds and publishes the outcome. One that throws is counted as failing, and the others go on. */
export async function driveAll(
  context: Context,
  lifecycle: Lifecycle,
  ...[targets, decide]: Parameters<Lifecycle['apply']>
): Promise<void> {
  const [first] = targets;
  if (!first) return;
  try {
    await publish(context.bus, await lifecycle.apply(targets, decide));
  } catch (error) {
    if (error instanceof OutageError) throw error;
    if (targets.length === 1) {
      context.log.error({ roundId: first.id, cause: causeOf(error) }, 'a stalled round cannot be driven on');
      await lifecycle.recordFailure(first, error);
      return;
    }
    await driveAll(context, lifecycle, targets.slice(0, targets.length >> 1), decide);
    await driveAll(context, lifecycle, targets.slice(targets.length >> 1), decide);
  }
}

/**
 * Expires offers, and sends again the last message of any round that has stalled. At start all count as stalled,
 * those set aside too, since a new release may be able to play them.
 */
export function sweep(
  context: Context,
  shell: Shell,
  lifecycle: Lifecycle,
  { stallMs, offerTtlMs }: { stallMs: number; offerTtlMs: number },
): void {
  const { db, now } = context;
  watchOutages(context, shell, offerTtlMs);

  let hasSweptOpen = false;
  shell.every('sweep of open rounds', Math.min(MAX_PAUSE_MS, stallMs, offerTtlMs / 2), async () => {
    const at = now();
    const isStart = !hasSweptOpen;
    let mayExpire: boolean | undefined;
    for (let after: string | undefined = ''; after !== undefined; ) {
      const params: unknown[] = [after, at, isStart];
      const due = await db.read((reader) => reader.query<Target & { stage: Stage }>(DUE_ROUNDS, params));
      // An answer that was sent in time may still be in the backlog, of this replica or another.
      if (due.some((row) => row.stage === 'offered')) mayExpire ??= await shell.caughtUp();
      await driveAll(context, lifecycle, due, (batch, row) => {
        const isDue = row.dueAt !== null && (isStart || row.dueAt <= at);
        if (isDue && (row.stage !== 'offered' || mayExpire)) drive(batch, row, at);
      });
      after = due[PAGE_SIZE - 1]?.playerId;
    }
    hasSweptOpen = true;
  });

  // The wallet already knows which rounds are unpaid, so asking it spares a write for every round that is paid.
  let hasSweptUnpaid = false;
  let unpayable = 0;
  shell.every('sweep of unpaid rounds', stallMs, async () => {
    const setAside = new Set<string>();
    for await (const page of reservedRounds(context, later(now(), hasSweptUnpaid ? -stallMs : 0))) {
      const targets = page.map(({ roundId, playerId }) => ({ id: roundId, playerId }));
      await driveAll(context, lifecycle, targets, (batch, row) => {
        if (row.stage !== 'resolved') return;
        if (!row.failure?.isSetAside) drive(batch, row, batch.now);
        else if (!accountOf(row.playerId).demo) setAside.add(row.id);
      });
    }
    unpayable = setAside.size;
    hasSweptUnpaid = true;
  });

  shell.metrics.gauge('banca_set_aside_rounds', 'Rounds that cannot be played or paid', async () => {
    const [row] = await db.read((reader) => reader.query<{ count: number }>(COUNT_SET_ASIDE));
    return (row?.count ?? 0) + unpayable;
  });
}
