/**
 * The running totals that limits by period are judged on, against the ledger. Totals that were counted for another
 * state of the account are left out, since the wallet counts those again before it uses them. The column is read
 * through the row, which lacks it in a database of version 1.0.0.
 */
export const RUNNING_TOTALS = `
  select null, player_id, format('its limits count %s staked and %s lost in the %s, but the ledger has %s and %s',
    totals->'staked'->>period, totals->'lost'->>period, period, staked, lost)
  from (select player_id, posted_at, posted_cents, to_jsonb(a)->'spending' as totals from accounts a) a,
    unnest(array['day', 'week', 'month']) period,
    lateral (
      select coalesce(sum(counter_cents) filter (where kind <> 'win'), 0) as staked, coalesce(sum(counter_cents), 0) as lost
      from wallet.ledger l
      where l.player_id = a.player_id and kind in ('stake', 'purchase', 'win')
        and at >= date_trunc(period, posted_at, totals->>'timeZone')) posted
  where totals->>'postedCents' = posted_cents::text
    and totals->>'postedAt' = to_char(posted_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
    and (totals->'staked'->>period, totals->'lost'->>period) is distinct from (staked::text, lost::text)`;
