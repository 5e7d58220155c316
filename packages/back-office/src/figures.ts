import { dateIn } from '@banca/contracts/labels';
import type { Formats } from '@banca/sdk/ui/i18n/formats';

/** What the back office writes differently from the games. */
export interface Figures {
  percent: (fraction: number) => string;
  /** In the operator's zone, as reports and limits are, wherever the reader is. */
  time: (instant: string) => string;
  day: (date: string) => string;
  /** The operator's date, some days ago. */
  daysAgo: (days: number) => string;
}

export type Writing = Formats & Figures;

export function figuresFor(locale: string, timeZone: string): Figures {
  const percent = new Intl.NumberFormat(locale, {
    style: 'percent',
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  const time = new Intl.DateTimeFormat(locale, {
    // English has two orders for a date in digits.
    dateStyle: locale === 'en' ? 'medium' : 'short',
    hourCycle: 'h23',
    timeStyle: 'medium',
    timeZone,
  });
  const day = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return {
    percent: (fraction) => percent.format(fraction),
    time: (instant) => time.format(new Date(instant)),
    day: (date) => day.format(new Date(date)).replace(' de ', ' '),
    daysAgo: (days) => dateIn(timeZone, Date.now() - days * 86_400_000),
  };
}
