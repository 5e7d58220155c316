import { z } from 'zod';

/**
 * A value that has more forms than in 1.0. The others arise only where an operator is added or changed, so no
 * caller written for 1.0 meets them; the API documents mark them so.
 */
export function widened(
  released: z.ZodType<string>,
  other: z.ZodString,
  error: string,
): z.ZodType<string, string> {
  return z.union([released, other.meta({ 'x-needs-operator-settings': true })], { error }) as z.ZodType<
    string,
    string
  >;
}

/** The default operator's, unless it is changed. */
export const CURRENCY = 'BRL' as const;
const CURRENCY_RULE = 'must be an ISO 4217 code, such as BRL';
export const currency = widened(
  z.literal(CURRENCY),
  z.string().regex(/^[A-Z]{3}$/, CURRENCY_RULE),
  CURRENCY_RULE,
);

/** R$ 10 billion: sums of such amounts stay far inside the integers that a double holds exactly. */
export const MAX_AMOUNT_CENTS = 1_000_000_000_000;
export const cents = z.int().min(0);
export const amountCents = z.int().min(1).max(MAX_AMOUNT_CENTS);

/** Lone surrogates are refused with the control characters, since they have no UTF-8 form. */
export function plainText(maxLength: number): z.ZodString {
  return z
    .string()
    .regex(
      new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${maxLength}}$`, 'u'),
      `must be 1 to ${maxLength} characters, with no control characters`,
    );
}

/** A URL's path cannot carry `.` or `..`, so no route could name such a player. */
export const playerId = plainText(128).regex(/^(?!\.\.?$)/, 'must not be "." or ".."');

export const ACCOUNT_SEPARATOR = '\x1f';
/** What the services call `playerId`; see account-id.ts. The default scope has only its short spelling. */
export const accountId = widened(
  playerId,
  z
    .string()
    .regex(
      new RegExp(
        String.raw`^(?!default\x1fBRL\x1freal)[a-z0-9][a-z0-9-]{0,63}\x1f[A-Z]{3}\x1f(real|demo)\x1f[^\x00-\x1f\x7f-\x9f]{1,128}$`,
        'u',
      ),
    )
    .refine((text) => !/\p{Cs}/u.test(text)),
  'must be 1 to 128 characters, with no control characters, and not "." or ".."; or an account id',
);
export const clientSeed = plainText(64);
export const requestId = z
  .string()
  .regex(/^[!-~]{1,128}$/, 'must be 1 to 128 visible ASCII characters, with no spaces');
export const slug = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'must be 1 to 64 lower-case letters, digits or hyphens');
export const uuid = z
  .string()
  .regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'must be a UUID in lower case');
export const hex256 = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex characters');
export const instant = z.iso.datetime({ offset: true });

/** Where reports, statements and limits cut their days, unless the operator sets another. */
export const TIME_ZONE = 'America/Sao_Paulo' as const;
const ZONE_RULE = 'must be an IANA time zone, such as America/Sao_Paulo';

/** By name alone: PostgreSQL would read an offset such as +03:00 with the opposite sign. */
function isTimeZone(name: string): boolean {
  try {
    return /^(UTC|[A-Z]\w+\/[\w/+-]+)$/.test(name) && Boolean(Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}
export const timeZone = widened(z.literal(TIME_ZONE), z.string().refine(isTimeZone, ZONE_RULE), ZONE_RULE);
export const calendarDate = z.iso
  .date('must be a date, as 2026-12-31')
  .refine((date) => date.startsWith('2'), 'must be in the years 2000 to 2999');

export const webUrl = z
  .url({ protocol: /^https?$/ })
  .max(2000)
  .regex(/^[!-~]+$/, 'must be percent-encoded');

export const locale = z.enum(['pt-BR', 'en']);

/** A whole number in a query string: digits only, so that `1e3` and `0x10` are refused. */
export function queryInt(min: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d{1,16}$/, 'must be a whole number')
    .transform(Number)
    .pipe(z.int().min(min).max(max));
}

export const MAX_PAGE_SIZE = 100;
export const pageQuery = {
  limit: queryInt(1, MAX_PAGE_SIZE).default(20),
  cursor: z
    .string()
    .regex(/^[\w.:-]{1,128}$/, 'must be the nextCursor of an earlier page')
    .optional(),
};
export const nextCursor = z.string().nullable().describe('The cursor of the next page; null on the last');

/** One line that names each field at fault. Key names come from the caller, so it is cut short and cleaned. */
export function describeIssues(error: z.ZodError, subject = 'body'): string {
  return error.issues
    .slice(0, 5)
    .map((issue) => `${issue.path.map(String).join('.') || subject}: ${issue.message}`)
    .join('; ')
    .slice(0, 500)
    .replace(/[\p{Cc}\p{Cs}]/gu, '?');
}
