import { roundRecords } from '@banca/besouro-turbo/server/records';
import { seriesRules } from '@banca/besouro-turbo/server/series';
import { publishedSeller } from '@banca/runtime/title/series/published';
import { sellTickets } from '@banca/runtime/title/series/selling';
import { DEFAULT_POOL } from '@banca/runtime/title/series/stock';
import { refuse } from '@banca/contracts/codes';
import type { Action, AnyBet, Round } from '@banca/contracts/round';
import { type Envelope, SCHEMA_VERSION } from '@banca/contracts/topics';
import { CURRENCY as currency } from '@banca/contracts/values';
import { SHIPPED_MATHS, SHIPPED_TABLES } from '@banca/besouro-turbo/rules/shipped';
import { type BesouroTypes, besouroTurbo } from '@banca/besouro-turbo/rules/title';
import { mathVersionOf, variantOf, wordsOf } from '@banca/sdk/engine';
import { digestsOf } from '@banca/sdk/fair';
import type { MathsVersion } from '@banca/sdk/definition';
import type { Types } from '@banca/sdk/title';
import { type Change, insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Database, Transaction } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import { roundIdOf } from '@banca/runtime/ids';
import { Batch, type Rules } from '@banca/runtime/title/batch';
import { placeBet, rolled } from '@banca/runtime/title/betting';
import { changeOf, writerOf } from '@banca/runtime/title/storage';
import { actionIdOf, actionRequested, purchaseAnswered } from '@banca/runtime/title/choosing';
import { present } from '@banca/runtime/title/present';
import { answeredActions, memories, type RoundRow, rounds } from '@banca/runtime/title/schema';
import { seeds } from '@banca/seed/schema';
import { firstSeeds, type SeedSource } from '@banca/seed/seeds';
import { Book, type AccountState, spendableCents } from '@banca/wallet/book';
import { accounts, reservations } from '@banca/wallet/schema';
import { TITLES } from '../../system/titles.ts';

/*
 * The baseline: Banca's own rules, rows and storage code, with no bus and no batching. A request is one
 * transaction of two round trips (begin, lock and read; write and commit), and more to sell a ticket.
 */

interface Game extends Rules<Types> {
  inPlay: Map<string, MathsVersion<Types>>;
}

const GAMES = new Map(
  TITLES.map(({ rules: title, maths: files }): [string, Game] => {
    const versions = files.map((file) => {
      const maths = title.readMaths(file);
      const variant = variantOf(title, maths);
      return { variant, file, maths, version: mathVersionOf(variant, file) };
    });
    const mathsVersion = (version: string | null): MathsVersion<Types> => {
      const found = versions.find((each) => each.version === version);
      if (!found) throw new Error(`maths version ${version} is unknown`);
      return found;
    };
    const inPlay = new Map(versions.map((each) => [each.variant, each]));
    return [title.id, { title, mathsVersion, inPlay, offerTtlMs: 300_000, stallMs: 10_000 }];
  }),
);
const seller = publishedSeller(seriesRules(besouroTurbo.readMaths(SHIPPED_MATHS), SHIPPED_TABLES.production));

function gameOf(id: string | undefined): Game {
  const game = GAMES.get(id ?? '');
  if (!game) throw new Refused(refuse('UNKNOWN_GAME', 'there is no such title'));
  return game;
}

function envelopeOf(playerId: string, game: string, roundId: string): Envelope {
  return {
    id: roundId,
    schemaVersion: SCHEMA_VERSION,
    time: new Date().toISOString(),
    playerId,
    game,
    roundId,
  };
}

function afford(player: AccountState, amountCents: number): number {
  const left = spendableCents(player) - amountCents;
  if (left < 0) throw new Refused(refuse('INSUFFICIENT_FUNDS', `${amountCents} centavos are needed`));
  return left;
}

function rowOf(batch: Batch<Types>, envelope: Envelope): RoundRow {
  const answer = batch.outbox.at(-1)?.payload;
  if (answer && 'refusal' in answer) throw new Refused(answer.refusal);
  return batch.roundOf({ ...envelope, inReplyTo: envelope.id });
}

function besouroRecords({ finished }: Batch<Types>): Change[] {
  const facts = finished.map(({ row, state }) => ({
    ...row,
    roundId: row.id,
    pool: DEFAULT_POOL,
    state: state as BesouroTypes['State'],
  }));
  return roundRecords(facts).map((change) => changeOf(change));
}

async function conclude(
  tx: Transaction,
  batch: Batch<Types>,
  book: Book,
  row: RoundRow,
  also: Change,
): Promise<Round> {
  const player = book.player(row.playerId);
  const { id: game } = batch.rules.title;
  if (batch.finished.length > 0) {
    for (const reservation of player.reservations)
      if (reservation.roundId === row.id) book.release(player, reservation);
    for (const { debitId, amountCents } of row.purchases)
      book.post(player, 'purchase', debitId, row.id, -amountCents);
    book.post(player, 'stake', row.id, row.id, -row.costCents);
    if (row.winCents) book.post(player, 'win', row.id, row.id, row.winCents);
  }
  await tx.write([
    also,
    saveRows(rounds, batch.changedRounds),
    saveRows(memories, batch.changedMemories.values()),
    ...book.changes(),
    ...(game === besouroTurbo.id ? besouroRecords(batch) : []),
  ]);
  const settlement = { roundId: row.id, balanceCents: spendableCents(player), settledAt: batch.now };
  return present(game, row, row.stage === 'resolved' ? settlement : undefined);
}

export function playBet(
  db: Database,
  maker: SeedSource,
  playerId: string,
  requestId: string,
  { game, ...bet }: AnyBet & { game: string },
): Promise<Round> {
  const rules = gameOf(game);
  const envelope = envelopeOf(playerId, game, roundIdOf(playerId, game, requestId));
  const { roundId, time: now } = envelope;
  return db.transact([playerId], async (tx) => {
    const known = await tx.load({
      accounts: rowsWhere(accounts, accounts.playerId, [playerId]),
      reservations: rowsWhere(reservations, reservations.playerId, [playerId]),
      seeds: rowsWhere(seeds, seeds.playerId, [playerId]),
      same: rowsWhere(rounds, rounds.id, [roundId]),
      open: rowsWhere(rounds, rounds.playerId, [playerId], 'due_at is not null'),
    });
    const batch = new Batch(rules, now, {
      rounds: [...known.same, ...known.open],
      answered: [],
      memories: [],
    });
    const book = new Book(now, known);
    const active = known.seeds[0] ?? firstSeeds(maker, playerId);
    placeBet(batch, { ...envelope, requestId, currency, bet }, { inPlay: rules.inPlay });
    const row = rowOf(batch, envelope);
    if (row.stage === 'staking') {
      const player = book.player(playerId);
      const balanceCents = afford(player, row.costCents);
      book.reserve(player, { id: roundId, roundId, playerId, game, amountCents: row.costCents, since: now });
      const fairness = {
        serverSeedHash: active.serverSeedHash,
        clientSeed: active.clientSeed,
        nonce: active.nonce++,
      };
      const digests = digestsOf(maker.vault.open(playerId, active.sealedSeed), fairness, rules.title.streams);
      const [draw] =
        game === besouroTurbo.id
          ? await sellTickets(writerOf(tx), seller, now, [
              { roundId, pool: DEFAULT_POOL, stakeCents: row.bet.stakeCents, words: wordsOf(digests)[0] },
            ])
          : [];
      rolled(
        batch,
        { ...envelope, inReplyTo: roundId, currency, balanceCents, fairness, digests },
        draw ?? null,
      );
    }
    return conclude(tx, batch, book, row, saveRows(seeds, [active]));
  });
}

export function playAction(
  db: Database,
  playerId: string,
  requestId: string,
  roundId: string,
  action: Action,
): Promise<Round> {
  const request = { ...envelopeOf(playerId, '', roundId), requestId, action };
  return db.transact([playerId], async (tx) => {
    const known = await tx.load({
      accounts: rowsWhere(accounts, accounts.playerId, [playerId]),
      reservations: rowsWhere(reservations, reservations.playerId, [playerId]),
      rounds: rowsWhere(rounds, rounds.id, [roundId]),
      answered: rowsWhere(answeredActions, answeredActions.id, [actionIdOf(request)]),
    });
    const rules = gameOf(known.reservations.find((reservation) => reservation.id === roundId)?.game);
    const batch = new Batch(rules, request.time, { ...known, memories: [] });
    const book = new Book(request.time, known);
    actionRequested(batch, request);
    const row = rowOf(batch, request);
    if (row.attempt) {
      const { id: debitId, costCents: amountCents } = row.attempt;
      const balanceCents = afford(book.player(playerId), amountCents);
      purchaseAnswered(batch, {
        ...request,
        inReplyTo: roundId,
        currency,
        debitId,
        amountCents,
        balanceCents,
      });
    }
    return conclude(tx, batch, book, row, insertRows(answeredActions, batch.newAnswers));
  });
}
