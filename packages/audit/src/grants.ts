/* Free rounds against their grants. Each query selects what is wrong. */

const SPENT = `(
  select round_id, grant_id, win_cents from settlements where grant_id is not null
  union all select round_id, grant_id, 0 from wallet.holds where grant_id is not null)`;

const COUNTS = `
  select null, g.player_id, format('grant %s of %s counts %s played and %s won, but has %s rounds that won %s',
    id, g.count, g.played, g.win_cents, coalesce(s.rounds, 0), coalesce(s.cents, 0))
  from grants g
  left join (select grant_id as id, count(*) as rounds, sum(win_cents) as cents from ${SPENT} spent group by 1) s using (id)
  where (g.played, g.win_cents) <> (coalesce(s.rounds, 0), coalesce(s.cents, 0)) or g.played > g.count`;

/** A round that is `staking` may not have reached the wallet, and a voided one has given its free round back. */
const ROUNDS = `
  select coalesce(r.id, s.round_id), r.player_id, case
    when r.id is null then format('it spent a free round of grant %s, but is no free round', s.grant_id)
    when s.round_id is null then format('it was played free, but spent nothing of grant %s', r.grant_id)
    else format('it is not a round that grant %s gives', s.grant_id) end
  from (select * from rounds where grant_id is not null) r
  full join ${SPENT} s on s.round_id = r.id
  left join wallet.grants g on g.id = s.grant_id
  where case when s.round_id is null
    then r.stage not in ('staking', 'refused') and not exists (select from wallet.refusals where id = r.id)
    else (r.grant_id = g.id and r.player_id = g.player_id and r.game = g.game and r.bet::jsonb @> g.bet::jsonb) is not true end`;

export const GRANT_FAULTS = [COUNTS, ROUNDS];
