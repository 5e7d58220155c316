import { asCents } from '@banca/sdk/audit';
import { asUuid } from './coverage.ts';
import type { CheckName, Totals } from './report.ts';
import { RUNNING_TOTALS } from './spending.ts';

/*
 * Each query selects what is wrong, as a round id, a player id and a sentence. None relies on a constraint
 * or a trigger, since whoever could edit the data could have dropped those. A table with no schema is one of
 * the relations of coverage.ts.
 */

/** Rounds that the wallet has refunded. It does so first, so the title may not show the void yet. */
export const VOIDED = "(select id from refusals where refusal->>'code' = 'ROUND_VOIDED')";

const ENTRIES = `
  select round_id, player_id, format('the %s %s has entries of %s and, for the %s, %s', kind, ref, player_cents, counter_account, counter_cents)
  from ledger
  where (player_cents + counter_cents = 0 and case
    when kind in ('deposit', 'wallet_debit') then player_cents > 0 and counter_account = 'cashier' and round_id is null
    when kind in ('withdrawal', 'wallet_credit') then player_cents < 0 and counter_account = 'cashier' and round_id is null
    when kind = 'purchase' and player_cents > 0 then counter_account = 'house' and round_id in ${VOIDED}
    when kind in ('stake', 'purchase') then player_cents < 0 and counter_account = 'house' and round_id is not null
    when kind in ('win', 'free_win') then player_cents > 0 and counter_account = 'house' and round_id is not null end) is not true`;

const POSTED_TWICE = `
  select min(round_id::text), min(player_id), format('the %s %s is posted %s times', kind, ref, count(*))
  from ledger group by ref, kind having count(*) > 1`;

const RUNNING_BALANCES = `
  select round_id, player_id, format('the %s %s of %s takes the balance from %s to %s', kind, ref, player_cents, before, posted_cents)
  from (select ref, kind, round_id, player_id, player_cents, posted_cents,
      lag(posted_cents, 1, coalesce(p.cents, 0)) over (partition by player_id order by seq) as before
    from new_postings left join passed_balances p using (player_id)) steps
  where posted_cents <> before + player_cents or posted_cents < 0`;

const ACCOUNTS = `
  select null, player_id, format('the balance is %s, its entries sum to %s, and %s is held', posted, entered, held)
  from (select player_id, coalesce(a.posted_cents, 0) as posted, coalesce(e.cents, 0) as entered, coalesce(h.cents, 0) as held
    from accounts a
    full join (select player_id, sum(cents) as cents from (
      select * from passed_balances union all select player_id, player_cents from new_postings) entries group by 1) e using (player_id)
    full join (select player_id, sum(amount_cents) as cents from wallet.holds group by 1) h using (player_id)) sums
  where posted <> entered or posted < held or posted < 0`;

const TRANSFERS = `
  select null, coalesce(t.player_id, l.player_id), case
    when l.ref is null then format('the %s %s of %s is not posted', t.kind, t.id, t.amount_cents)
    when t.id is null then format('the %s %s of %s is posted, but was never accepted', l.kind, l.ref, abs(l.player_cents))
    else format('the %s %s of %s is posted as a %s of %s for %s', t.kind, t.id, t.amount_cents, l.kind, abs(l.player_cents), l.player_id) end
  from (select * from transfers where refusal is null and amount_cents <> 0) t
  full join (select * from ledger where kind in ('deposit', 'withdrawal')) l on l.ref = t.id
  where (t.kind, t.player_id, t.amount_cents) is distinct from (l.kind, l.player_id, abs(l.player_cents))`;

const SETTLEMENTS = `
  select s.round_id, s.player_id, case
    when r.id is null then format('the wallet paid it, but %s has no such round', s.game)
    when r.stage <> 'resolved' then format('the wallet paid it, but it is %s', r.stage)
    else format('the wallet settled %s wagered and %s won under %s, but the round has %s, %s and %s for %s',
      s.wagered_cents, s.win_cents, s.math_version, r.cost_cents + coalesce(b.cents, 0), r.win_cents, r.math_version, r.player_id) end
  from settlements s
  left join (select id, game, player_id, stage, math_version, ${asCents("bet->>'stakeCents'")} as stake_cents, cost_cents, win_cents from rounds) r on r.id = s.round_id
  left join (select round_id, sum(cents)::bigint as cents from bought group by 1) b on b.round_id = s.round_id
  where (r.stage, r.game, r.player_id, r.math_version, r.stake_cents, r.cost_cents + coalesce(b.cents, 0), r.win_cents)
    is distinct from ('resolved', s.game, s.player_id, s.math_version, s.stake_cents, s.wagered_cents, s.win_cents)`;

/** A purchase may be posted ahead of its round's settlement; a stake or a win may not. */
const POSTINGS = `
  with paid as (select r.id, r.player_id, r.cost_cents, r.win_cents, r.grant_id from rounds r join settlements s on s.round_id = r.id),
  due as (
    select id as ref, 'stake' as kind, id as round_id, player_id, -cost_cents as cents, true as required from paid where cost_cents <> 0 or grant_id is null
    union all select id, case when grant_id is null then 'win' else 'free_win' end, id, player_id, win_cents, true from paid where win_cents <> 0
    union all select b.id, 'purchase', b.round_id, b.player_id, -b.cents, s.round_id is not null
      from bought b left join settlements s using (round_id))
  select coalesce(d.round_id, l.round_id), coalesce(d.player_id, l.player_id), case
    when l.ref is null then format('its %s of %s is not posted', d.kind, abs(d.cents))
    when d.ref is null then format('a %s of %s is posted that it does not account for', l.kind, abs(l.player_cents))
    else format('its %s of %s is posted as %s, for round %s of %s', d.kind, abs(d.cents), abs(l.player_cents), l.round_id, l.player_id) end
  from due d full join (select * from ledger where kind not in ('deposit', 'withdrawal', 'wallet_debit', 'wallet_credit')
    and (round_id in ${VOIDED}) is not true) l on l.ref = d.ref and l.kind = d.kind
  where (d.round_id, d.player_id, d.cents) is distinct from (l.round_id, l.player_id, l.player_cents)
    and (l.ref is not null or d.required)`;

/** Until the roll, or the wallet's answer to a purchase, the request to hold may still be on its way. */
const HOLDS = `
  with unpaid as (select id, game, player_id, stage, cost_cents, attempt from rounds r
    where stage <> 'refused' and id not in ${VOIDED} and not exists (select from settlements s where s.round_id = r.id)),
  due as (
    select u.id, u.id as round_id, u.game, u.player_id, u.cost_cents as cents, u.stage <> 'staking' or n.round_id is not null as required
      from unpaid u left join rolls n on n.round_id = u.id
    union all select ${asUuid("attempt->>'id'")}, id, game, player_id, ${asCents("attempt->>'costCents'")}, false from unpaid where stage = 'buying'
    union all select b.id, b.round_id, b.game, b.player_id, b.cents, true from bought b join unpaid u on u.id = b.round_id
      where not exists (select from ledger l where l.ref = b.id and l.kind = 'purchase'))
  select coalesce(d.round_id, h.round_id), coalesce(d.player_id, h.player_id), case
    when h.id is null then format('it was rolled and is not paid, but %s centavos of its cost are not held', d.cents)
    when d.id is null then format('%s centavos are held for it, though nothing of it awaits them', h.amount_cents)
    else format('%s centavos should be held for it, but %s are, for round %s of %s', d.cents, h.amount_cents, h.round_id, h.player_id) end
  from due d full join wallet.holds h on h.id = d.id
  where (d.round_id, d.game, d.player_id, d.cents) is distinct from (h.round_id, h.game, h.player_id, h.amount_cents)
    and (h.id is not null or d.required)`;

/** A voided round costs and wins nothing, and someone answers for it in the operator log. */
const VOIDS = `
  select id, player_id, 'its title shows it as void, but the wallet never refunded it'
  from rounds where refusal->>'code' = 'ROUND_VOIDED' and id not in ${VOIDED}
  union all
  select round_id, min(player_id), format('it was voided, but its postings sum to %s', sum(player_cents))
  from ledger where round_id in ${VOIDED}
  group by round_id having sum(player_cents) <> 0 or bool_or(kind <> 'purchase')
  union all
  select id, null, 'it was voided with no entry in the operator log' from ${VOIDED} voided
  where id::text not in (select coalesce(after->>'roundId', '') from wallet.operator_log where action = 'round.refund')`;

const COMMITMENTS = `
  select null, player_id, format('the revealed seed of %s does not hash to it', server_seed_hash)
  from revealed_seeds where encode(sha256(convert_to(server_seed, 'UTF8')), 'hex') <> server_seed_hash`;

const EARLY_REVEALS = `
  select n.round_id, n.player_id, format('its seed, %s, is revealed, but the round has not ended', n.server_seed_hash)
  from rolls n join revealed_seeds using (server_seed_hash)
  where not exists (select from settlements s where s.round_id = n.round_id) and n.round_id not in ${VOIDED}`;

const ALL_SEEDS = `(
  select server_seed_hash, player_id, client_seed, nonce as spent from seeds
  union all select server_seed_hash, player_id, client_seed, round_count from revealed_seeds)`;

const NONCE_ORDER = `
  select round_id, player_id, case
    when nonce = before then format('it reuses nonce %s of seed %s', nonce, server_seed_hash)
    else format('it has nonce %s of seed %s, where %s was next', nonce, server_seed_hash, before + 1) end
  from (select *, lag(nonce, 1, coalesce(p.spent, 0) - 1) over (partition by server_seed_hash order by nonce, round_id) as before
    from new_rolls left join passed_nonces p using (server_seed_hash)) steps
  where nonce <> before + 1`;

const NONCE_COUNTS = `
  select null, coalesce(s.player_id, n.player_id),
    format('seed %s counts %s nonces spent, but %s rounds were rolled with it', server_seed_hash, coalesce(s.spent, 0), coalesce(p.spent, 0) + coalesce(n.rolls, 0))
  from ${ALL_SEEDS} s
  full join (select server_seed_hash, player_id, count(*) as rolls from new_rolls group by 1, 2) n using (server_seed_hash, player_id)
  left join passed_nonces p using (server_seed_hash)
  where coalesce(s.spent, 0) <> coalesce(p.spent, 0) + coalesce(n.rolls, 0)`;

/** A round that is still `staking` may or may not have been rolled: its roll can be on the bus. */
const ROLLS = `
  select coalesce(r.id, n.round_id), coalesce(r.player_id, n.player_id), case
    when r.id is null then format('it spent nonce %s, but was refused or is unknown', n.nonce)
    when n.round_id is null then 'it has a result, but spent no nonce'
    else format('it shows nonce %s of seed %s and client seed %L, but was rolled with %s, %s and %L',
      r.nonce, r.server_seed_hash, r.client_seed, n.nonce, n.server_seed_hash, n.client_seed) end
  from (select id, player_id, stage, server_seed_hash, client_seed, nonce from rounds where stage <> 'refused') r
  full join (select n.*, s.client_seed from rolls n left join ${ALL_SEEDS} s using (server_seed_hash, player_id)) n on n.round_id = r.id
  where r.stage is distinct from 'staking' and coalesce(r.id, n.round_id) not in ${VOIDED}
    and (r.player_id, r.server_seed_hash, r.client_seed, r.nonce) is distinct from (n.player_id, n.server_seed_hash, n.client_seed, n.nonce)`;

export const FAULTS: readonly [CheckName, string][] = [
  ['ledger', ENTRIES],
  ['ledger', POSTED_TWICE],
  ['balances', RUNNING_BALANCES],
  ['balances', ACCOUNTS],
  ['balances', RUNNING_TOTALS],
  ['transfers', TRANSFERS],
  ['postings', SETTLEMENTS],
  ['postings', POSTINGS],
  ['postings', VOIDS],
  ['holds', HOLDS],
  ['seeds', COMMITMENTS],
  ['seeds', EARLY_REVEALS],
  ['nonces', NONCE_ORDER],
  ['nonces', NONCE_COUNTS],
  ['nonces', ROLLS],
];

export type Counts = Pick<Totals, 'rounds' | 'openRounds' | 'postings' | 'players'>;

export const COUNTS = `
  select count(*)::float8 as rounds, count(*) filter (where s.round_id is null)::float8 as "openRounds",
    (select count(*)::float8 from new_postings) as postings, (select count(*)::float8 from wallet.accounts) as players
  from rounds r left join settlements s on s.round_id = r.id where stage <> 'refused'`;

/** An account id is a bare player id in BRL, or operator, currency, mode and player. Play money is no money. */
const CURRENCY =
  "case when strpos(player_id, chr(31)) = 0 then 'BRL' else split_part(player_id, chr(31), 2) end";
export const IS_REAL = "split_part(player_id, chr(31), 3) <> 'demo'";

function sumOf(kinds: string): string {
  return `coalesce(abs(sum(cents) filter (where kind in (${kinds}))), 0)::float8`;
}

export const MONEY_BY_CURRENCY = `
  select ${CURRENCY} as currency, ${sumOf("'deposit', 'wallet_debit'")} as "depositedCents", ${sumOf("'withdrawal', 'wallet_credit'")} as "withdrawnCents",
    ${sumOf("'stake', 'purchase'")} as "wageredCents", ${sumOf("'win', 'free_win'")} as "wonCents",
    ${sumOf("'balance'")} as "balancesCents", ${sumOf("'held'")} as "heldCents"
  from (
    select player_id, kind, player_cents as cents from new_postings
    union all select player_id, 'balance', posted_cents from wallet.accounts where posted_cents <> 0
    union all select player_id, 'held', amount_cents from wallet.holds) amounts
  where ${IS_REAL} group by 1 order by 1`;
