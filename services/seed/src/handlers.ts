import type { Message, Payload } from '@banca/contracts/topics';
import { digestsOf } from '@banca/sdk/fair';
import type { Handler } from '@banca/runtime/consumer';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import { event } from '@banca/runtime/messages';
import type { Metrics } from '@banca/runtime/metrics';
import { markLookup, type RestoreGuard } from './restore-guard.ts';
import { type MarkRow, type RollRow, revealedSeeds, rolls, type SeedRow, seeds } from './schema.ts';
import { firstSeeds, type SeedSource } from './seeds.ts';

type Stake = Payload<'stake.reserved'>;

async function roll(
  tx: Transaction,
  source: SeedSource,
  now: string,
  stakes: readonly Stake[],
  isRestored: (mark: readonly MarkRow[]) => boolean,
): Promise<{ answers: Message[]; fresh: Stake[] }> {
  const known = await tx.load({
    mark: markLookup,
    seeds: rowsWhere(
      seeds,
      seeds.playerId,
      stakes.map((stake) => stake.playerId),
    ),
    rolls: rowsWhere(
      rolls,
      rolls.roundId,
      stakes.map((stake) => stake.roundId),
    ),
  });
  // Dropped, not kept for later: a stake that still stands after the recovery is sent again by its title.
  if (isRestored(known.mark)) return { answers: [], fresh: [] };
  // A duplicate can come after its seed was rotated away.
  const { revealed } = await tx.load({
    revealed: rowsWhere(
      revealedSeeds,
      revealedSeeds.serverSeedHash,
      known.rolls.map((row) => row.serverSeedHash),
    ),
  });
  const revealedByHash = new Map(revealed.map((row) => [row.serverSeedHash, row]));
  const seedsByPlayer = new Map(known.seeds.map((row) => [row.playerId, row]));
  const rollsByRound = new Map(known.rolls.map((row) => [row.roundId, row]));
  const changed = new Set<SeedRow>();
  const spent = new Map<Stake, RollRow>();

  const answers = stakes.map((stake) => {
    const { playerId, roundId, currency, balanceCents } = stake;
    const active = seedsByPlayer.get(playerId) ?? firstSeeds(source, playerId);
    seedsByPlayer.set(playerId, active);
    let row = rollsByRound.get(roundId);
    if (!row) {
      row = { roundId, playerId, serverSeedHash: active.serverSeedHash, nonce: active.nonce++ };
      rollsByRound.set(roundId, row);
      spent.set(stake, row);
      changed.add(active);
    }
    if (row.playerId !== playerId) throw new Error("the round is another player's");
    const old = revealedByHash.get(row.serverSeedHash);
    const fairness = {
      serverSeedHash: row.serverSeedHash,
      clientSeed: (old ?? active).clientSeed,
      nonce: row.nonce,
    };
    const digests = digestsOf(
      old?.serverSeed ?? source.vault.open(playerId, active.sealedSeed),
      fairness,
      stake.streams,
    );
    return event('roll.generated', stake, now, { currency, balanceCents, fairness, digests });
  });
  await tx.write([saveRows(seeds, changed), insertRows(rolls, spent.values())]);
  return { answers, fresh: [...spent.keys()] };
}

export function seedHandler(
  { db, now }: Context,
  source: SeedSource,
  guard: RestoreGuard,
  metrics: Metrics,
): Handler<'stake.reserved'> {
  return {
    topics: ['stake.reserved'],
    async handle(messages) {
      const stakes = messages.map((message) => message.payload);
      const isRestored = await guard.prepare();
      const { answers, fresh } = await db.transact(
        stakes.map((stake) => stake.playerId),
        (tx) => roll(tx, source, now(), stakes, isRestored),
      );
      for (const { game } of fresh) metrics.rounds.inc({ game, outcome: 'rolled' });
      return answers;
    },
  };
}
