import type { Rotation } from '@banca/contracts/account';
import { refuse } from '@banca/contracts/codes';
import { SEED_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import { OutageError } from '@banca/runtime/outage';
import type { ServiceRouter } from '@banca/runtime/shell';
import { markLookup, RESTORED, type RestoreGuard } from './restore-guard.ts';
import { revealedSeeds, rolls, type SeedRow, seeds } from './schema.ts';
import { firstSeeds, type SeedSource, rotate, stateOf } from './seeds.ts';

const ROTATION_TRIES = 5;

async function seedsOf(tx: Transaction, source: SeedSource, playerId: string): Promise<SeedRow> {
  const [known] = (await tx.load({ rows: rowsWhere(seeds, seeds.playerId, [playerId]) })).rows;
  if (known) return known;
  const first = firstSeeds(source, playerId);
  await tx.write([insertRows(seeds, [first])]);
  return first;
}

export function seedRoutes(
  { db, ask, now }: Context,
  source: SeedSource,
  guard: RestoreGuard,
  route: ServiceRouter,
): void {
  const current = (playerId: string): Promise<SeedRow> =>
    db.transact([playerId], (tx) => seedsOf(tx, source, playerId));

  /**
   * A round is rolled only once the wallet holds its stake, so the wallet's open rounds are all that can
   * bar a reveal. It is asked outside the lock; if a nonce was spent meanwhile, this gives up and is retried.
   */
  async function tryRotation(
    playerId: string,
    clientSeed: string,
    nextHash: string,
  ): Promise<Rotation | undefined> {
    const isRestored = await guard.prepare();
    const seen = await current(playerId);
    const { openRounds } = await ask('wallet', WALLET_ROUTES.player, { params: { playerId } });
    return db.transact([playerId], async (tx) => {
      const active = await seedsOf(tx, source, playerId);
      const { earlier, open, mark } = await tx.load({
        mark: markLookup,
        earlier: rowsWhere(revealedSeeds, revealedSeeds.successorHash, [nextHash]),
        open: rowsWhere(
          rolls,
          rolls.roundId,
          openRounds.map((round) => round.roundId),
        ),
      });
      if (isRestored(mark)) throw new OutageError(RESTORED);
      const repeated = earlier.find(
        (row) => row.playerId === playerId && row.rotation.clientSeed === clientSeed,
      );
      if (repeated) return repeated.rotation;
      if (active.nextServerSeedHash !== nextHash)
        throw new Refused(
          refuse('STALE_SEED_HASH', 'nextServerSeedHash: is not the current one; read the seed again'),
        );
      if (open[0])
        throw new Refused(refuse('ROUND_OPEN', `round ${open[0].roundId} must end first`, open[0].roundId));
      if (active.serverSeedHash !== seen.serverSeedHash || active.nonce !== seen.nonce) return undefined;

      const { next, revealed } = rotate(source, active, clientSeed, now());
      await tx.write([saveRows(seeds, [next]), insertRows(revealedSeeds, [revealed])]);
      return revealed.rotation;
    });
  }

  route(SEED_ROUTES.seed, async ({ params }) => {
    const state = stateOf(await current(params.playerId));
    if (state.nonce > 0) return state;
    const { earlier } = await db.read((reader) =>
      reader.load({ earlier: rowsWhere(revealedSeeds, revealedSeeds.successorHash, [state.serverSeedHash]) }),
    );
    return earlier.length > 0 ? state : { ...state, untouched: true as const };
  });

  route(SEED_ROUTES.rotate, async ({ params, body }) => {
    for (let tries = 0; tries < ROTATION_TRIES; tries++) {
      const rotation = await tryRotation(params.playerId, body.clientSeed, body.nextServerSeedHash);
      if (!rotation) continue;
      guard.advanceSoon();
      return rotation;
    }
    throw new Refused(refuse('ROUND_OPEN', 'new rounds keep being rolled; stop betting, then rotate'));
  });

  route(SEED_ROUTES.revealedSeed, async ({ params: { playerId, hash } }) => {
    const { revealed, active } = await db.read((reader) =>
      reader.load({
        revealed: rowsWhere(revealedSeeds, revealedSeeds.serverSeedHash, [hash]),
        active: rowsWhere(seeds, seeds.playerId, [playerId]),
      }),
    );
    const row = revealed.find((candidate) => candidate.playerId === playerId);
    if (row)
      return {
        serverSeed: row.serverSeed,
        serverSeedHash: hash,
        clientSeed: row.clientSeed,
        roundCount: row.roundCount,
        revealedAt: row.revealedAt,
      };
    if (active.some((own) => own.serverSeedHash === hash || own.nextServerSeedHash === hash)) {
      throw new Refused(refuse('SEED_NOT_REVEALED', 'the server seed is still secret; rotate to reveal it'));
    }
    throw new Refused(refuse('SEED_NOT_FOUND', 'the player has no seed with this hash'));
  });
}
