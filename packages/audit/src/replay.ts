import { scaled } from '@banca/sdk/scale';
import type { AnyBet, Offer, TakenAction } from '@banca/contracts/round';
import { SCALE, SEEDED_COLUMNS, type Seeded, newerColumn } from '@banca/sdk/audit';
import { sameJson } from '@banca/sdk/canonical';
import { findOffer, mathVersionOf, offersOf, variantOf, wordsOf } from '@banca/sdk/engine';
import type { Basis, Title } from '@banca/sdk/title';
import { asUuid, type Coverage } from './coverage.ts';
import type { Findings } from './report.ts';
import type { SeedReader } from './seeds.ts';
import { type Snapshot, schemaOf } from './snapshot.ts';

interface Inputs extends Seeded {
  roundId: string;
  mathVersion: string;
  bet: AnyBet;
  scale: number;
  basis: Basis<unknown> | null;
  draw: unknown;
  actions: TakenAction[];
}

interface Recorded extends Inputs {
  serverSeedHash: string;
  stage: string;
  costCents: number;
  isFree: boolean;
  winCents: number | null;
  offers: Offer[] | null;
  purchases: { amountCents: number }[];
  /** Left as text: it is most of a round's bytes, and as a rule equals the replay's to the letter. */
  result: string | null;
}

export interface Replayed {
  replayedRounds: number;
  unreplayedRounds: number;
}

const INPUT_COLUMNS = `r.id as "roundId", r.math_version as "mathVersion", r.bet, ${SCALE}::float8 as scale, r.basis, r.draw, r.actions, ${SEEDED_COLUMNS}`;

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The title's maths by version, less any file that is not the one its version names. */
export async function loadMaths(
  snapshot: Snapshot,
  title: Title,
  findings: Findings,
): Promise<Map<string, unknown>> {
  const versions = new Map<string, unknown>();
  await snapshot.each<{ version: string; file: unknown }>(
    `select version, file from ${schemaOf(title.id)}.math_versions`,
    ({ version, file }) => {
      try {
        const maths = title.readMaths(file);
        if (mathVersionOf(variantOf(title, maths), file) !== version)
          throw new Error('the file has changed since it was published');
        versions.set(version, maths);
      } catch (error) {
        findings.add('replay', {}, `maths ${version} of ${title.id}: ${messageOf(error)}`);
      }
    },
  );
  return versions;
}

/** The round's state after its recorded actions. Throws at one that the rules do not allow. */
function play(title: Title, maths: unknown, round: Inputs, digests: string[]): unknown {
  const { bet, basis, draw } = round;
  let state = title.open(maths, { bet, basis, draw }, wordsOf(digests));
  for (const { action, costCents, by } of round.actions) {
    const offer = findOffer(offersOf(title, maths, state), action);
    if (!title.choices || offer?.costCents !== costCents)
      throw new Error(`${JSON.stringify(action)} was not on offer at ${costCents} centavos`);
    if (by === 'expiry' && !sameJson(action, title.choices.onExpiry(maths, state)))
      throw new Error(`expiry does not take ${JSON.stringify(action)}`);
    state = title.choices.act(maths, state, action);
  }
  return state;
}

function compare(title: Title, maths: unknown, round: Recorded, digests: string[]): void {
  const { roundId, serverSeedHash, bet } = round;
  if (title.variants && title.variants.ofBet(bet) !== title.variants.ofMaths(maths))
    throw new Error(`the bet is not for maths ${round.mathVersion}`);
  const price = title.price(maths, bet, round.basis);
  if (typeof price !== 'number') throw new Error(`the rules refuse the bet: ${price.detail}`);
  if (round.isFree && (round.basis || price !== bet.stakeCents)) throw new Error('such a bet is never free');
  const dueCents = round.isFree ? 0 : price;
  if (dueCents !== round.costCents)
    throw new Error(`it cost ${round.costCents}, but its price is ${dueCents}`);

  const state = play(title, maths, round, digests);
  const prices = round.actions.map((taken) => taken.costCents).filter((cents) => cents > 0);
  if (prices.join() !== round.purchases.map((purchase) => purchase.amountCents).join())
    throw new Error('its purchases are not those of its actions');
  const view = title.view(maths, state, { roundId, serverSeedHash });
  if (JSON.stringify(view) !== round.result && !sameJson(view, JSON.parse(round.result ?? 'null')))
    throw new Error('the replay shows another result');

  const offers = offersOf(title, maths, state);
  if (round.stage !== 'resolved') {
    if (!sameJson(offers, round.offers)) throw new Error('the replay makes other offers');
    return;
  }
  if (offers.length > 0) throw new Error('it ended with an offer unanswered');
  const winCents = title.payout(maths, state);
  if (winCents !== round.winCents)
    throw new Error(`it won ${round.winCents}, but the replay pays ${winCents}`);
}

/** Plays the covered rounds of a title again from their seeds, open ones included. */
export async function replayTitle(
  snapshot: Snapshot,
  { ofRounds, since }: Coverage,
  title: Title,
  versions: ReadonlyMap<string, unknown>,
  seeds: SeedReader,
  findings: Findings,
): Promise<Replayed> {
  const table = `${schemaOf(title.id)}.rounds`;
  const rounds = await ofRounds(table, 'id');
  const counts = { replayedRounds: 0, unreplayedRounds: 0 };

  function mathsOf({ mathVersion }: Inputs): unknown {
    if (!versions.has(mathVersion)) throw new Error(`its maths, ${mathVersion}, are missing or altered`);
    return versions.get(mathVersion);
  }

  await snapshot.each<Recorded>(
    `select ${INPUT_COLUMNS}, r.server_seed_hash as "serverSeedHash", r.stage, r.cost_cents::float8 as "costCents",
       r.win_cents::float8 as "winCents", r.offers, r.purchases, r.result::text,
       ${newerColumn('r', 'grant_id', 'uuid')} is not null as "isFree"
     from ${rounds} r where r.stage not in ('staking', 'refused')`,
    (round) => {
      try {
        const digests = seeds.digestsOf(round, title.streams);
        counts[digests ? 'replayedRounds' : 'unreplayedRounds']++;
        if (digests) compare(scaled(title, round.scale), mathsOf(round), round, digests);
      } catch (error) {
        findings.add('replay', round, messageOf(error));
      }
    },
  );

  const { memory } = title;
  if (!memory) return counts;
  const bases = await since?.rowsAt(
    table,
    `select ctid from ${table} where id = any(array(select ${asUuid("basis->>'roundId'")} from ${rounds} r))`,
  );
  await snapshot.each<
    Inputs & { stage: string | null; heirId: string; heir: string; claimed: Basis<unknown> }
  >(
    `select ${INPUT_COLUMNS}, r.stage, heir.id as "heirId", heir.player_id as heir, heir.basis as claimed
     from ${rounds} heir left join ${bases ?? table} r
       on r.id::text = heir.basis->>'roundId' and r.player_id = heir.player_id and r.math_version = heir.math_version
     where heir.basis is not null and heir.stage <> 'refused'`,
    (earlier) => {
      try {
        if (earlier.stage !== 'resolved') throw new Error('the player finished no such round on these maths');
        const digests = seeds.digestsOf(earlier, title.streams);
        const maths = mathsOf(earlier);
        if (
          digests &&
          !sameJson(
            memory.of(maths, play(scaled(title, earlier.scale), maths, earlier, digests)),
            earlier.claimed.memory,
          )
        )
          throw new Error('that round ended otherwise');
      } catch (error) {
        const subject = { roundId: earlier.heirId, playerId: earlier.heir };
        findings.add(
          'replay',
          subject,
          `it builds on round ${earlier.claimed.roundId}, but ${messageOf(error)}`,
        );
      }
    },
  );
  return counts;
}
