import { VOIDED } from './queries.ts';

/* What operators' own wallets were told and have confirmed, against the ledger. Each query selects what is wrong. */

const MIRRORED = `
  with due as (
    select t.id, t.round_id, t.player_id, t.kind,
      case when t.kind = 'debit' then 'wallet_debit' else 'wallet_credit' end as posting,
      case when t.kind = 'debit' then t.amount_cents else -t.amount_cents end as cents
    from transactions t left join transactions debit on debit.id = t.reference_id
    where t.status in ('confirmed', 'paid_by_hand') and t.amount_cents > 0 and coalesce(debit.status, t.status) = 'confirmed')
  select d.round_id, coalesce(d.player_id, l.player_id), case
    when l.ref is null then format('its %s of %s is confirmed, but is not posted', d.kind, abs(d.cents))
    when d.id is null then format('the %s %s of %s is posted, but was never confirmed', l.kind, l.ref, abs(l.player_cents))
    else format('its %s of %s is posted as %s, for %s', d.kind, abs(d.cents), l.player_cents, l.player_id) end
  from due d full join (select * from ledger where kind in ('wallet_debit', 'wallet_credit')) l on l.ref = d.id
  where (d.posting, d.player_id, d.cents) is distinct from (l.kind, l.player_id, l.player_cents)`;

/** A debit that may have reached the wallet is either played or rolled back, and never both. */
const DEBITS = `
  with played as (
    select id as ref, amount_cents as cents from wallet.holds
    union all select ref, -player_cents from ledger where kind in ('stake', 'purchase') and round_id not in ${VOIDED})
  select d.round_id, d.player_id, format('its debit of %s is %s, with %s played and %s rolled back',
    d.amount_cents, d.status, coalesce(p.cents, 0), coalesce(r.cents, 0))
  from transactions d left join played p using (ref)
  left join (select reference_id, sum(amount_cents) as cents from transactions where kind = 'rollback' group by 1) r
    on r.reference_id = d.id
  where d.kind = 'debit' and d.amount_cents > 0 and (coalesce(p.cents, 0), coalesce(r.cents, 0)) not in (
    (case when d.status = 'confirmed' then d.amount_cents else 0 end, case when d.status = 'unknown' then d.amount_cents else 0 end),
    (0, case when d.status in ('confirmed', 'unknown') then d.amount_cents else 0 end))`;

const UNDEBITED = `
  select l.round_id, l.player_id, format('its %s of %s was never debited', l.kind, -l.player_cents)
  from ledger l
  where l.kind in ('stake', 'purchase') and l.player_cents < 0
    and l.round_id in (select round_id from transactions)
    and not exists (select from transactions d where d.round_id = l.round_id and d.ref = l.ref and d.kind = 'debit')`;

const ENDINGS = `
  select r.round_id, r.player_id, format('it is %s, but has %s credits or closes, of %s in all',
    coalesce('settled with a win of ' || s.win_cents, 'not settled'), r.endings, r.cents)
  from (select round_id, min(player_id) as player_id, count(*) filter (where kind in ('credit', 'close')) as endings,
      coalesce(sum(amount_cents) filter (where kind in ('credit', 'close')), 0) as cents
    from transactions group by 1) r
  left join settlements s using (round_id)
  where r.endings <> (s.round_id is not null)::int or r.cents <> coalesce(s.win_cents, 0)`;

const DROPPED = `
  select round_id, player_id, format('its %s of %s is pending, but no call is due', kind, amount_cents)
  from transactions where status = 'pending' and due_at is null`;

export const OUTSIDE_WALLET_FAULTS = [MIRRORED, DEBITS, UNDEBITED, ENDINGS, DROPPED];
