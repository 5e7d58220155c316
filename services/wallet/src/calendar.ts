import type { Period } from '@banca/contracts/controls';

/** SQL for the instant at which a day starts, given the placeholders of its date and time zone. */
export function dayStart(date: string, timeZone: string, daysLater = 0): string {
  return `((${date}::text::date + ${daysLater})::timestamp at time zone ${timeZone}::text)`;
}

/** SQL for an instant as the ISO text that replies carry. */
export function isoText(expression: string): string {
  return `to_char(${expression} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const QUARTER_HOUR_MS = 15 * 60 * 1000;
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The date on which each calendar period began, as milliseconds that only serve to compare. Weeks start on Monday. */
export function periodsAt(instant: string, timeZone: string): Record<Period, number> {
  const format = dateFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone });
  dateFormats.set(timeZone, format);
  const parts = format.formatToParts(new Date(instant));
  const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  const month = Date.UTC(part('year'), part('month') - 1);
  const day = month + (part('day') - 1) * DAY_MS;
  return { day, week: day - ((new Date(day).getUTCDay() + 6) % 7) * DAY_MS, month };
}

/** When the next period begins. Zones cut their days on quarters of an hour, so it halves a span of those. */
export function periodEnd(period: Period, instant: string, timeZone: string): string {
  const instantOf = (quarter: number): string => new Date(quarter * QUARTER_HOUR_MS).toISOString();
  const current = periodsAt(instant, timeZone)[period];
  let inside = Math.floor(Date.parse(instant) / QUARTER_HOUR_MS);
  let past = inside + (32 * DAY_MS) / QUARTER_HOUR_MS;
  while (past - inside > 1) {
    const middle = Math.floor((inside + past) / 2);
    if (periodsAt(instantOf(middle), timeZone)[period] > current) past = middle;
    else inside = middle;
  }
  return instantOf(past);
}
