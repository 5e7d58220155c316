import type { Over } from './coverage.ts';
import { IS_REAL } from './queries.ts';
import type { Findings } from './report.ts';
import type { Snapshot } from './snapshot.ts';

export const CHECKPOINT_FORMAT = 'banca.checkpoint/1';

/** How many rows, and the sum of their SHA-256 hashes, which no order changes. */
interface Tally {
  count: number;
  digest: string;
}

/** What an audit has passed. It holds no secret. Its texts go into SQL, so check one that comes from a file. */
export interface Checkpoint {
  format: typeof CHECKPOINT_FORMAT;
  takenAt: string;
  /** The transactions that the audit saw, as `pg_current_snapshot` gives them. */
  snapshot: string;
  /** The last posting passed, and the transaction that wrote it. A restore loses the one or changes the other. */
  witness: { ref: string; kind: string; writtenBy: string } | null;
  openRounds: string[];
  postings: Tally;
  rounds: Tally;
}

/** PostgreSQL compares transaction ids that are under 2^31 apart. */
const MAX_TRANSACTIONS_SINCE = 2 ** 30;
const NOTHING: Tally = { count: 0, digest: '0' };

function transactionsOf(snapshot: string): { next: number; running: number[] } {
  const [, next, running = ''] = snapshot.split(':');
  return { next: Number(next), running: (running.match(/\d+/g) ?? []).map(Number) };
}

/**
 * SQL that tells what a checkpoint has not seen. `isNew` goes by the transaction that wrote the row, so neither clocks
 * nor the order of commits matter. Those ids come round again after four billion, which `isRecent` tells apart.
 */
export function newness({
  snapshot,
  takenAt,
}: Checkpoint): Record<'isNew' | 'isRecent', (sql: string) => string> {
  const { next, running } = transactionsOf(snapshot);
  const short = (id: number): number => id % 2 ** 32;
  return {
    isNew: (row) =>
      `(age(${row}.xmin) between 0 and age('${short(next)}'::xid) or ${row}.xmin = any('{${running.map(short).join()}}'::xid[]))`,
    isRecent: (time) => `${time} > '${takenAt}'::timestamptz - interval '1 day'`,
  };
}

/** The moment that a new checkpoint will stand for. */
export async function momentOf(snapshot: Snapshot): Promise<Pick<Checkpoint, 'takenAt' | 'snapshot'>> {
  const [now] = await snapshot.rows<{ seen: string; isStandby: boolean }>(
    'select pg_current_snapshot()::text as seen, pg_is_in_recovery() as "isStandby"',
  );
  if (!now || now.isStandby)
    throw new Error(
      'a checkpoint needs the primary, since a standby does not list the transactions under way',
    );
  if (!(await snapshot.hasTable('wallet.grants')))
    throw new Error("a checkpoint needs today's tables; start the services on this database first");
  return { takenAt: new Date().toISOString(), snapshot: now.seen };
}

/** Why the database's transaction ids say nothing of what the checkpoint passed, if so. */
export async function whyNotFollowed(
  snapshot: Snapshot,
  earlier: Checkpoint,
  now: string,
): Promise<string | undefined> {
  const { witness } = earlier;
  const since = transactionsOf(now).next - transactionsOf(earlier.snapshot).next;
  const [row] = witness
    ? await snapshot.rows<{ writtenBy: string }>(
        `select xmin::text as "writtenBy" from wallet.ledger where ref = '${witness.ref}' and kind = '${witness.kind}'`,
      )
    : [];
  if (since < 0 || row?.writtenBy !== witness?.writtenBy)
    return 'the checkpoint is of another database, or this one has since been restored, reloaded or altered';
  return since > MAX_TRANSACTIONS_SINCE ? 'the checkpoint is over a billion transactions old' : undefined;
}

/* Demos are left out, as they are purged. A round's result is too, since the replay derives it from the rest. */
const PASSED = {
  postings: `select xmin, at, row(ref, kind, seq, extract(epoch from at), round_id, player_id, player_cents, counter_account, posted_cents)::text as fields
    from new_postings where ${IS_REAL}`,
  rounds: `select s.xmin, settled_at as at, row(round_id, s.player_id, s.game, s.math_version, wagered_cents, s.win_cents, balance_cents,
      extract(epoch from settled_at), s.grant_id, bet, basis, draw, actions, purchases, server_seed_hash, client_seed, nonce)::text as fields
    from (select * from settlements where ${IS_REAL}) s left join rounds r on r.id = s.round_id`,
};

const LAST_POSTING = `select ref, kind, xmin::text as "writtenBy" from new_postings where ${IS_REAL} order by seq desc limit 1`;

const OPEN_ROUNDS = `select id from rounds r
  where stage <> 'refused' and not exists (select from settlements s where s.round_id = r.id)`;

function sumOf(...parts: { count: number; sum: bigint }[]): Tally {
  const digest = BigInt.asUintN(
    256,
    parts.reduce((total, { sum }) => total + sum, 0n),
  );
  return { count: parts.reduce((total, { count }) => total + count, 0), digest: digest.toString(16) };
}

/** The checkpoint after this run. A full run also reports any change to what the earlier one passed. */
export async function nextCheckpoint(
  snapshot: Snapshot,
  over: Over,
  moment: Pick<Checkpoint, 'takenAt' | 'snapshot'>,
  { earlier, isFull }: { earlier: Checkpoint | undefined; isFull: boolean },
  findings: Findings,
): Promise<Checkpoint> {
  const test = earlier && newness(earlier);
  const isAdded = test ? `${test.isNew('passed')} and ${test.isRecent('at')}` : 'true';

  async function tally(name: keyof typeof PASSED): Promise<Tally> {
    const [added, kept] = [
      { count: 0, sum: 0n },
      { count: 0, sum: 0n },
    ];
    await snapshot.each<{ isAdded: boolean; hash: string }>(
      over(
        `select ${isAdded} as "isAdded", encode(sha256(convert_to(fields, 'UTF8')), 'hex') as hash from (${PASSED[name]}) passed`,
      ),
      (row) => {
        const part = row.isAdded ? added : kept;
        part.count++;
        part.sum += BigInt(`0x${row.hash}`);
      },
    );
    const { count, digest } = earlier?.[name] ?? NOTHING;
    if (isFull && sumOf(kept).digest !== digest)
      findings.add(
        'checkpoint',
        {},
        `of the ${count} ${name} passed by ${earlier?.takenAt}, some have been changed, removed or added to`,
      );
    return sumOf({ count, sum: BigInt(`0x${digest}`) }, added);
  }

  const [witness] = await snapshot.rows<Checkpoint['witness']>(over(LAST_POSTING));
  return {
    format: CHECKPOINT_FORMAT,
    ...moment,
    witness: witness ?? earlier?.witness ?? null,
    openRounds: (await snapshot.rows<{ id: string }>(over(OPEN_ROUNDS))).map(({ id }) => id),
    postings: await tally('postings'),
    rounds: await tally('rounds'),
  };
}
