import { type Checkpoint, newness } from './checkpoint.ts';
import { asUuid, type Coverage, roundsOf, TABLES } from './coverage.ts';
import { type Snapshot, schemaOf } from './snapshot.ts';

/*
 * Finds what was written since a checkpoint, with the indexes that play already keeps. It starts from the accounts,
 * seeds and grants that have changed, and walks back through each player's rows to the last that was passed.
 * `offset 0` makes the planner run a subquery as it is written. No `or` joins two indexes, since it would read the whole table.
 */

const NIL = "'00000000-0000-0000-0000-000000000000'::uuid";

/** SQL for a list of values, and for some rows of a table. Both stay on the server until the audit ends. */
function keeper(snapshot: Snapshot) {
  async function anyOf(type: string, query: string): Promise<string> {
    const kept = await snapshot.keep(`array(${query})`);
    return `any((select ${kept}::${type}[])::${type}[])`;
  }
  async function records(columns: string, query: string): Promise<string> {
    const kept = await snapshot.keep(`(select coalesce(json_agg(found), '[]') from (${query}) found)`);
    return `(select * from json_to_recordset(${kept}::json) as kept (${columns}))`;
  }
  /** By their places in the table, so that each is looked up once however many checks read it. */
  async function rowsAt(table: string, places: string): Promise<string> {
    return `(select *, xmin from ${table} where ctid = ${await anyOf('tid', places)} offset 0)`;
  }
  const rowsWhere = (table: string, condition: string): Promise<string> =>
    rowsAt(table, `select ctid from ${table} t where ${condition}`);
  return { anyOf, records, rowsAt, rowsWhere };
}

const among = (query: string): string => `any(array(${query}))`;

const forEach = (outer: string, inner: string): string =>
  `select found.* from ${outer}, lateral (${inner} offset 0) found`;

export async function since(
  snapshot: Snapshot,
  checkpoint: Checkpoint,
  games: readonly string[],
): Promise<Coverage> {
  const { anyOf, records, rowsAt, rowsWhere } = keeper(snapshot);
  const { isNew, isRecent } = newness(checkpoint);
  const takenAt = `'${checkpoint.takenAt}'::timestamptz`;
  const inTitles = (query: (rounds: string, game: string) => string): string =>
    games.map((game) => `(${query(`${schemaOf(game)}.rounds`, game)})`).join(' union all ');

  const wasOpen = await anyOf('uuid', `select unnest('{${checkpoint.openRounds.join()}}'::uuid[])`);
  const isNewRoll = `(${isNew('n')} and (${isRecent('r.created_at')} or r.id = ${wasOpen}))`;
  const passedRollOf = (rounds: string, player: string): string => `
    select r.created_at, r.id, n.server_seed_hash, n.nonce
    from ${rounds} r, lateral (select *, xmin from seed.rolls where round_id = r.id offset 0) n
    where r.player_id = ${player} and not ${isNewRoll}`;

  const changedSeeds = await rowsWhere(TABLES.seeds, isNew('t'));
  const lastRolls = await records(
    'game text, player_id text, created_at timestamptz, id uuid, server_seed_hash text, nonce bigint',
    inTitles(
      (rounds, game) => `select '${game}' as game, s.player_id, last.* from ${changedSeeds} s
        left join lateral (${passedRollOf(rounds, 's.player_id')} order by r.created_at desc, r.id desc limit 1) last on true`,
    ),
  );

  const lastPostings = await records(
    'player_id text, at timestamptz, seq bigint, cents bigint',
    `select a.player_id, last.* from (
        select player_id from wallet.accounts t where ${isNew('t')}
        union select player_id from wallet.holds union select player_id from ${changedSeeds} s) a
      left join lateral (select at, seq, posted_cents as cents from wallet.ledger l
        where l.player_id = a.player_id and not (${isNew('l')} and ${isRecent('at')}) order by at desc, seq desc limit 1) last on true`,
  );
  const newPostings = await rowsAt(
    TABLES.ledger,
    forEach(
      `${lastPostings} p`,
      `select ctid from wallet.ledger l
        where l.player_id = p.player_id and (l.at, l.seq) > (coalesce(p.at, '-infinity'), coalesce(p.seq, 0))`,
    ),
  );

  const rolledSince = inTitles((rounds, game) =>
    forEach(
      `(select * from ${lastRolls} l where game = '${game}') l`,
      `select id from ${rounds} r where r.player_id = l.player_id
        and (r.created_at, r.id) > (coalesce(l.created_at, '-infinity'), coalesce(l.id, ${NIL}))
        and (stage <> 'refused' or (select true from seed.rolls where round_id = r.id limit 1))`,
    ),
  );
  // Most rounds are reached in several ways. None that moved money is reached by a clock alone.
  const isReached = await anyOf(
    'uuid',
    `select distinct id from (${rolledSince}
      union all ${inTitles((rounds) => `select id from ${rounds} where due_at is not null`)}
      union all ${inTitles((rounds) => `select id from ${rounds} where id = ${wasOpen}`)}
      union all select round_id from ${newPostings} l
      union all select round_id from wallet.holds
      union all select round_id from wallet.settlements t where settled_at >= ${takenAt} and ${isNew('t')}
      union all select ${asUuid("after->>'roundId'")} from wallet.operator_log t
        where ${isRecent('at')} and action = 'round.refund' and ${isNew('t')}
      union all select round_id from wallet.wallet_transactions where due_at is not null
      union all select round_id from wallet.wallet_transactions
        where id = ${among(`select ref from ${newPostings} l where kind in ('wallet_debit', 'wallet_credit')`)}
      union all ${forEach(
        "(select id from wallet.operators union select 'default') o",
        `select round_id from wallet.wallet_transactions t
          where operator = o.id and created_at >= ${takenAt} - interval '1 hour' and ${isNew('t')}`,
      )} offset 0) reached where id is not null order by id`,
  );

  // A grant's totals are of all its rounds, so the earlier ones are read again.
  const grants = await rowsAt(
    TABLES.grants,
    `select ctid from wallet.grants t where ${isNew('t')}
      union all select ctid from wallet.grants
      where id = ${among(`select grant_id from wallet.settlements where round_id = ${isReached} union select grant_id from wallet.holds`)}`,
  );
  const isGranted = await anyOf(
    'uuid',
    inTitles((rounds, game) =>
      forEach(
        `(select * from ${grants} g where game = '${game}') g`,
        `select id from ${rounds} r where r.player_id = g.player_id and r.grant_id = g.id
          and r.created_at between g.created_at - interval '1 day' and g.expires_at + interval '1 day'`,
      ),
    ),
  );

  const narrowed = new Map<string, Promise<string>>();
  function ofRounds(table: string, column: string): Promise<string> {
    const places = [isReached, isGranted].map((ids) => `select ctid from ${table} where ${column} = ${ids}`);
    const rows = narrowed.get(`${table} ${column}`) ?? rowsAt(table, places.join(' union all '));
    narrowed.set(`${table} ${column}`, rows);
    return rows;
  }
  const withRounds = `with ${await roundsOf({ ofRounds }, games)}`;
  const transactions = await ofRounds(TABLES.transactions, 'round_id');
  const refusals = await ofRounds(TABLES.refusals, 'id');
  const rolls = await ofRounds(TABLES.rolls, 'round_id');

  const ledger = await rowsAt(
    TABLES.ledger,
    `${withRounds} select ctid from wallet.ledger where ref = ${among(
      `select id from rounds union select id from bought union select id from ${transactions} t union select ref from ${newPostings} l`,
    )}
      union all ${forEach(
        `(select * from rounds where id = ${among(`select id from ${refusals} v where refusal->>'code' = 'ROUND_VOIDED'`)}) r`,
        `select ctid from wallet.ledger l
          where l.player_id = r.player_id and l.at >= r.created_at - interval '1 day' and l.round_id = r.id`,
      )}`,
  );

  const seeds = await rowsWhere(
    TABLES.seeds,
    `player_id = ${among(`select player_id from ${changedSeeds} s union select player_id from ${rolls} n`)}`,
  );
  const revealedSeeds = await rowsAt(
    TABLES.revealed_seeds,
    `with recursive chain (place, hash) as (
        select null::tid, server_seed_hash from ${changedSeeds} s
        union ${forEach('chain', `select ctid, server_seed_hash from seed.revealed_seeds t where successor_hash = chain.hash and ${isNew('t')}`)})
      select place from chain where place is not null
      union all select ctid from seed.revealed_seeds where server_seed_hash = ${among(`select distinct server_seed_hash from ${rolls} n`)}`,
  );
  const newRolls = await rowsAt(
    TABLES.rolls,
    `${withRounds} ${forEach('rounds r', `select ctid from seed.rolls n where round_id = r.id and ${isNewRoll}`)}`,
  );

  // A player's last round in a title has the highest nonce unless a clock was wrong. Only then is their history searched.
  const passedNonces = await records(
    'server_seed_hash text, spent bigint',
    `select server_seed_hash, case
        when not is_changed then counted
        when last >= counted - rolled then last
        else (select coalesce(max(nonce) + 1, 0) from (${inTitles((rounds) => passedRollOf(rounds, 'used.player_id'))}) passed
          where passed.server_seed_hash = used.server_seed_hash) end as spent
      from (select server_seed_hash, min(player_id) as player_id, bool_or(is_changed) as is_changed,
          max(counted) as counted, sum(rolled) as rolled, max(last) as last
        from (
          select server_seed_hash, player_id, ${isNew('s')} as is_changed, nonce as counted, 0 as rolled, 0 as last from ${seeds} s
          union all select server_seed_hash, player_id, ${isNew('s')}, round_count, 0, 0 from ${revealedSeeds} s
          union all select server_seed_hash, player_id, true, 0, 1, 0 from ${newRolls} n
          union all select server_seed_hash, player_id, false, 0, 0, nonce + 1 from ${lastRolls} l where id is not null) parts
        group by 1) used`,
  );

  return {
    ofRounds,
    since: { isNew, rowsAt },
    relations: {
      accounts: await rowsWhere(
        TABLES.accounts,
        `player_id = ${among(`select player_id from ${lastPostings} p`)}`,
      ),
      ledger,
      new_postings: newPostings,
      passed_balances: `(select player_id, cents from ${lastPostings} p where cents is not null)`,
      transfers: await rowsWhere(
        TABLES.transfers,
        `id = ${among(`select ref from ${ledger} l where kind in ('deposit', 'withdrawal')`)}`,
      ),
      settlements: await ofRounds(TABLES.settlements, 'round_id'),
      refusals,
      grants,
      transactions,
      seeds,
      revealed_seeds: revealedSeeds,
      rolls,
      new_rolls: newRolls,
      passed_nonces: passedNonces,
    },
  };
}
