import type { Message, Payload } from '@banca/contracts/topics';
import { digestsOf } from '@banca/sdk/fair';
import type { Handler } from '@banca/runtime/consumer';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import { event } from '@banca/runtime/messages';
import type { Metrics } from '@banca/runtime/metrics';
import { type RollRow, revealedSeeds, rolls, type SeedRow, seeds } from './schema.ts';
import { firstSeeds, type Mint } from './seeds.ts';

type Stake = Payload<'stake.reserved'>;

async function roll(
  tx: Transaction,
  mint: Mint,
  now: string,
  stakes: readonly Stake[],
): Promise<{ answers: Message[]; fresh: Stake[] }> {
  const known = await tx.load({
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
    const active = seedsByPlayer.get(playerId) ?? firstSeeds(mint, playerId);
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
      old?.serverSeed ?? mint.vault.open(playerId, active.sealedSeed),
      fairness,
      stake.streams,
    );
    return event('roll.generated', stake, now, { currency, balanceCents, fairness, digests });
  });
  await tx.write([saveRows(seeds, changed), insertRows(rolls, spent.values())]);
  return { answers, fresh: [...spent.keys()] };
}

export function seedHandler({ db, now }: Context, mint: Mint, metrics: Metrics): Handler<'stake.reserved'> {
  return {
    topics: ['stake.reserved'],
    async handle(messages) {
      const stakes = messages.map((message) => message.payload);
      const { answers, fresh } = await db.transact(
        stakes.map((stake) => stake.playerId),
        (tx) => roll(tx, mint, now(), stakes),
      );
      for (const { game } of fresh) metrics.rounds.inc({ game, outcome: 'rolled' });
      return answers;
    },
  };
}
