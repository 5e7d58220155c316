import type { OperatorAction } from '@banca/contracts/operations';
import type { Locale } from '@banca/sdk/ui/i18n/locale';
import type { Writing } from '../figures.ts';

type Fields = Readonly<Record<string, unknown>>;
type Write = (value: unknown) => string;

/** A log entry with the means to put it in words. Entries outlive releases, so any field may be missing. */
export interface Telling {
  subject: string;
  before: Fields;
  after: Fields;
  locale: Locale;
  writing: Writing;
  t: (en: string, ptBr: string) => string;
  money: Write;
  count: Write;
  time: Write;
  /** The start of an id or a hash, as lists show it. */
  short: Write;
  /** Someone's own words. */
  quote: Write;
}

export function fieldsIn(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function tellingOf(
  { subject, before, after }: OperatorAction,
  locale: Locale,
  writing: Writing,
): Telling {
  const ofNumber =
    (write: (value: number) => string): Write =>
    (value) =>
      typeof value === 'number' ? write(value) : '—';
  const ofText =
    (write: (value: string) => string): Write =>
    (value) =>
      typeof value === 'string' ? write(value) : '—';
  return {
    subject,
    before: fieldsIn(before),
    after: fieldsIn(after),
    locale,
    writing,
    t: (en, ptBr) => (locale === 'en' ? en : ptBr),
    money: ofNumber(writing.money),
    count: ofNumber(writing.count),
    time: ofText(writing.time),
    short: ofText((id) => id.replace(/([0-9a-f]{8})[0-9a-f-]{8,}/, '$1')),
    quote: ofText((words) => `“${words}”`),
  };
}
