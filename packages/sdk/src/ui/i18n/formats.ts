import { decimalsOf, decimalText } from '@banca/contracts/currencies';

export interface Formats {
  /** An amount in the currency's minor units, with its sign. */
  money: (cents: number) => string;
  /** Short and bare, for a chart's axis. */
  shortMoney: (cents: number) => string;
  /** Bare and with no thousands mark, as it is typed into a field. */
  typedMoney: (cents: number) => string;
  symbol: string;
  count: (value: number) => string;
  /** Two decimals, or as many as keep small odds from reading as zero. */
  percent: (fraction: number) => string;
  /** An RTP, to as many decimals as a lab would compare. */
  exactPercent: (fraction: number) => string;
  /** The N of "1 in N". */
  oneIn: (probability: number) => string;
  dateTime: (instant: string) => string;
  duration: (seconds: number) => string;
}

export function formatsFor(locale: string, currency: string): Formats {
  const number = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, options);
  const decimals = decimalsOf(currency);
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const exact = (cents: number): `${number}` => decimalText(Math.abs(cents), currency) as `${number}`;
  const sign = (cents: number): string => (cents < 0 ? '−' : '');
  const symbol =
    number({ style: 'currency', currency })
      .formatToParts(0)
      .find(({ type }) => type === 'currency')?.value ?? currency;
  const amount = number(digits);
  const typed = number({ ...digits, useGrouping: false });
  const short = number({ notation: 'compact', maximumFractionDigits: Math.max(2, decimals) });
  const whole = number({ maximumFractionDigits: 0 });
  const tenths = number({ maximumFractionDigits: 1 });
  const percent = number({ style: 'percent', minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const exactPercent = number({ style: 'percent', minimumFractionDigits: 2, maximumFractionDigits: 10 });
  const smallPercent = number({ style: 'percent', maximumSignificantDigits: 3 });
  const minutes = number({ style: 'unit', unit: 'minute', unitDisplay: 'long' });
  const seconds = number({ style: 'unit', unit: 'second', unitDisplay: 'long' });
  const dateTime = new Intl.DateTimeFormat(locale, { dateStyle: 'short', timeStyle: 'medium' });
  return {
    money: (cents) => `${sign(cents)}${symbol}\u00a0${amount.format(exact(cents))}`,
    shortMoney: (cents) => sign(cents) + short.format(exact(Math.round(cents))),
    typedMoney: (cents) => typed.format(exact(cents)),
    symbol,
    count: (value) => whole.format(value),
    percent: (fraction) => (fraction < 0.01 ? smallPercent : percent).format(fraction),
    exactPercent: (fraction) => exactPercent.format(fraction),
    oneIn: (probability) =>
      probability > 0 ? (probability > 0.01 ? tenths : whole).format(1 / probability) : '∞',
    dateTime: (instant) => dateTime.format(new Date(instant)),
    duration: (value) => (value % 60 === 0 ? minutes.format(value / 60) : seconds.format(value)),
  };
}
