import type { OpenRound } from '@banca/contracts/account';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { type Context, later } from '../context.ts';
import { causeOf } from '../log.ts';
import { publish } from '../messages.ts';
import { OutageError } from '../outage.ts';
import type { Shell } from '../shell.ts';
import type { Lifecycle } from './lifecycle.ts';

const PAGE_SIZE = 500;
const MAX_PAUSE_MS = 2000;

const DUE_ROUNDS = `select id, player_id as "playerId" from rounds
  where due_at is not null and player_id > $1 and (due_at <= $2 or ($3 and stage <> 'offered'))
  order by player_id limit ${PAGE_SIZE}`;

/** Pages of this title's rounds for which the wallet has held a stake since `before` or earlier. */
export async function* heldRounds({ ask, name }: Context, before: string): AsyncGenerator<OpenRound[]> {
  let cursor: string | undefined;
  do {
    const page = await ask('wallet', WALLET_ROUTES.openRounds, { query: { game: name, before, cursor } });
    if (page.rounds.length > 0) yield page.rounds;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** Expires offers, and sends again the last message of any round that has stalled. At start, all count as stalled. */
export function sweep(
  context: Context,
  shell: Shell,
  lifecycle: Lifecycle,
  { stallMs, offerTtlMs }: { stallMs: number; offerTtlMs: number },
): void {
  const { db, bus, log, now } = context;

  /** A round that cannot be driven must not keep the others waiting. */
  async function drive(...[targets, stillNeeds]: Parameters<Lifecycle['drive']>): Promise<void> {
    const [first] = targets;
    if (!first) return;
    try {
      await publish(bus, await lifecycle.drive(targets, stillNeeds));
    } catch (error) {
      if (error instanceof OutageError) throw error;
      if (targets.length === 1) {
        log.error({ roundId: first.id, cause: causeOf(error) }, 'a stalled round cannot be driven on');
        return;
      }
      await drive(targets.slice(0, targets.length >> 1), stillNeeds);
      await drive(targets.slice(targets.length >> 1), stillNeeds);
    }
  }

  let hasSweptOpen = false;
  shell.every('sweep of open rounds', Math.min(MAX_PAUSE_MS, stallMs, offerTtlMs / 2), async () => {
    const at = now();
    const isStart = !hasSweptOpen;
    for (let after: string | undefined = ''; after !== undefined; ) {
      const params: unknown[] = [after, at, isStart];
      const due = await db.read((reader) =>
        reader.query<{ id: string; playerId: string }>(DUE_ROUNDS, params),
      );
      await drive(due, (row) => row.dueAt !== null && (isStart || row.dueAt <= at));
      after = due[PAGE_SIZE - 1]?.playerId;
    }
    hasSweptOpen = true;
  });

  // The wallet already knows which rounds are unpaid, so asking it spares a write for every round that is paid.
  let hasSweptUnpaid = false;
  shell.every('sweep of unpaid rounds', stallMs, async () => {
    for await (const held of heldRounds(context, later(now(), hasSweptUnpaid ? -stallMs : 0))) {
      const targets = held.map(({ roundId, playerId }) => ({ id: roundId, playerId }));
      await drive(targets, (row) => row.stage === 'resolved');
    }
    hasSweptUnpaid = true;
  });
}
