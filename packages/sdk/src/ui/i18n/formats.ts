export interface Formats {
  money: (cents: number) => string;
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

export function formatsFor(locale: string): Formats {
  const number = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, options);
  const amount = number({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const whole = number({ maximumFractionDigits: 0 });
  const tenths = number({ maximumFractionDigits: 1 });
  const percent = number({ style: 'percent', minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const exactPercent = number({ style: 'percent', minimumFractionDigits: 2, maximumFractionDigits: 10 });
  const smallPercent = number({ style: 'percent', maximumSignificantDigits: 3 });
  const minutes = number({ style: 'unit', unit: 'minute', unitDisplay: 'long' });
  const seconds = number({ style: 'unit', unit: 'second', unitDisplay: 'long' });
  const dateTime = new Intl.DateTimeFormat(locale, { dateStyle: 'short', timeStyle: 'medium' });
  return {
    money: (cents) => `R$\u00a0${amount.format(cents / 100)}`,
    count: (value) => whole.format(value),
    percent: (fraction) => (fraction < 0.01 ? smallPercent : percent).format(fraction),
    exactPercent: (fraction) => exactPercent.format(fraction),
    oneIn: (probability) =>
      probability > 0 ? (probability > 0.01 ? tenths : whole).format(1 / probability) : '∞',
    dateTime: (instant) => dateTime.format(new Date(instant)),
    duration: (value) => (value % 60 === 0 ? minutes.format(value / 60) : seconds.format(value)),
  };
}
