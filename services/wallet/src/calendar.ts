import { TIME_ZONE } from '@banca/contracts/values';

/** SQL for the instant at which a day starts, given the placeholder of its date. */
export function dayStart(placeholder: string, daysLater = 0): string {
  return `((${placeholder}::text::date + ${daysLater})::timestamp at time zone '${TIME_ZONE}')`;
}

/** SQL for an instant as the ISO text that replies carry. */
export function isoText(expression: string): string {
  return `to_char(${expression} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
