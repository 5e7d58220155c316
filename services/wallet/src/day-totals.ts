import type { DayTotals } from '@banca/contracts/report';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import { scopePrefix } from '@banca/contracts/account-id';
import { inScopeSql } from '@banca/runtime/db/scopes';
import type { Operators, Terms } from '@banca/runtime/operators';
import { type Context, later } from '@banca/runtime/context';
import type { ServiceRouter } from '@banca/runtime/shell';
import { dayStart, isoText } from './calendar.ts';
import { Pacer } from './pacing.ts';

/** Long after any batch that began before midnight has committed, whatever its replica's clock said. */
const FINAL_AFTER_MS = 60 * 60 * 1000;
const MAX_DAYS_KEPT = 1000;

const REPORT_SHARE = 0.05;
/** A final day is counted only once, so a month's report need not crawl. */
const FINAL_DAY_CHARGE = 0.1;
/** A day from memory still costs the gateway and the titles their calls. */
const LEAST_CHARGE_MS = 3;

const START = dayStart('$1', '$2');
const END = dayStart('$1', '$2', 1);
const IN_SCOPE = inScopeSql('player_id', '$3');

/** The rounds that were open at a cut, with what was reserved for each and what had been posted for its purchases. */
function openAt(cut: string): string {
  return `select open.game, held, (
      select coalesce(sum(counter_cents), 0) from ledger
      where player_id = open.player_id and round_id = open.round_id and kind = 'purchase'
        and at >= open.since - interval '1 hour' and at < ${cut}) as posted
    from (
      select round_id, player_id, game, min(since) as since, sum(amount_cents) as held
      from holds where since < ${cut} and ${IN_SCOPE} group by 1, 2, 3
      union all
      select round_id, player_id, game, since, held_cents
      from carried_rounds where since < ${cut} and settled_at >= ${cut} and ${IN_SCOPE}) open`;
}

/**
 * One statement, so that both sides of the reconciliation see one snapshot. The ledger is read through each
 * active player's index: an index of its own by time would cost every round a write.
 */
const DAY = `
  with volumes as (
    select game, math_version, grant_id is not null as is_free, count(*) as rounds, sum(stake_cents) as stakes,
      sum(wagered_cents) as wagered, sum(win_cents) as won,
      sum(stake_cents::float8 * wagered_cents) as exposure
    from settlements where settled_at >= ${START} and settled_at < ${END} and ${IN_SCOPE} group by 1, 2, 3
  ), settled as (
    select game, sum(rounds) as rounds, sum(wagered) as wagered, sum(won) as won,
      json_agg(json_build_object('mathVersion', math_version, 'wageredCents', wagered, 'exposure', exposure))
        filter (where not is_free) as volumes,
      case when bool_or(is_free) then json_build_object(
        'rounds', sum(rounds) filter (where is_free), 'stakeCents', sum(stakes) filter (where is_free),
        'wageredCents', sum(wagered) filter (where is_free), 'winCents', sum(won) filter (where is_free)) end as free
    from volumes group by 1
  ), brought as (${openAt(START)}
  ), carried as (${openAt(END)}
  ), titles as (
    select game, coalesce(rounds, 0) as rounds, coalesce(wagered, 0) as "wageredCents", coalesce(won, 0) as "winCents",
      coalesce(open_rounds, 0) as "openRounds", coalesce(open_cents, 0) as "openCents", coalesce(volumes, '[]') as volumes, free
    from settled full join (
      select game, count(*) as open_rounds, sum(held + posted) as open_cents from carried group by 1) open using (game)
  ), books as (
    select coalesce(sum(house), 0) as "houseCents",
      (select coalesce(sum(posted), 0) from brought) as "purchasesBroughtForwardCents",
      (select coalesce(sum(posted), 0) from carried) as "purchasesCarriedForwardCents",
      coalesce(sum(deposited), 0) as "depositedCents", coalesce(sum(withdrawn), 0) as "withdrawnCents"
    from accounts, lateral (
      select sum(counter_cents) filter (where counter_account = 'house') as house,
        sum(player_cents) filter (where kind = 'deposit') as deposited,
        sum(counter_cents) filter (where kind = 'withdrawal') as withdrawn
      from ledger where player_id = accounts.player_id and at >= ${START} and at < ${END}) own
    where posted_at >= ${START} and ${IN_SCOPE}
  )
  select ${isoText(START)} as "startsAt", ${isoText(END)} as "endsAt",
    (select json_strip_nulls(coalesce(json_agg(titles), '[]')) from titles) as titles, (select to_json(books) from books) as ledger`;

export function dayTotalsRoute({ db, now }: Context, route: ServiceRouter, operators: Operators): void {
  const finalDays = new Map<string, DayTotals>();
  const waiting = new Map<string, Promise<DayTotals>>();
  const pacer = new Pacer(REPORT_SHARE);

  async function count(key: string, date: string, terms: Terms): Promise<DayTotals> {
    const finalBefore = later(now(), -FINAL_AFTER_MS);
    const params = [date, terms.settings.timeZone, scopePrefix({ ...terms, demo: false })];
    const [row] = await db.read((reader) => reader.query<Omit<DayTotals, 'date' | 'currency'>>(DAY, params));
    if (!row) throw new Error('a sum gave no row');
    const totals = { date, currency: terms.currency, ...row };
    if (finalDays.size >= MAX_DAYS_KEPT) finalDays.clear();
    if (row.endsAt < finalBefore) finalDays.set(key, totals);
    return totals;
  }

  function charge(ms: number, { endsAt }: DayTotals): number {
    const isFinal = endsAt < later(now(), -FINAL_AFTER_MS);
    return Math.max(LEAST_CHARGE_MS, isFinal ? ms * FINAL_DAY_CHARGE : ms);
  }

  route(WALLET_ROUTES.dayTotals, async ({ who, params: { date } }) => {
    const terms = await operators.terms(who);
    const key = [terms.operator, terms.currency, terms.settings.timeZone, date].join(' ');
    // Those who ask before a count begins share it, so no one is given totals older than the request.
    const totals =
      waiting.get(key) ??
      pacer.run(
        terms.operator,
        async () => {
          waiting.delete(key);
          return finalDays.get(key) ?? count(key, date, terms);
        },
        charge,
      );
    waiting.set(key, totals);
    return totals;
  });
}
