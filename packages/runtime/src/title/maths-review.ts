import { refuseWith } from '@banca/contracts/codes';
import { decimalText } from '@banca/contracts/currencies';
import type { MathsFigures, MathsReview, MathsWarning } from '@banca/contracts/maths';
import { Refused } from '@banca/contracts/refused';
import type { Pool } from '@banca/sdk/server';
import { RTP_TOLERANCE } from '@banca/sdk/solve';
import type { Types } from '@banca/sdk/title';
import type { Terms } from '../operators.ts';
import { figuresOf, studied } from './figures.ts';
import { type Served, storeOf } from './maths-store.ts';

/** A prize above either is worth a second look: a million in the title's own amounts, or this many stakes. */
const LARGE_PRIZE = { cents: 100_000_000, multiple: 5000 };

/** Throws MathsError for a file that could not be published. */
export async function figuresOfFile<T extends Types>(
  { title, catalogue }: Served<T>,
  file: unknown,
  stakesCents?: readonly number[],
): Promise<MathsFigures> {
  await studied(title.study, file);
  const sheet = title.study.parSheet(file);
  return figuresOf(
    sheet,
    stakesCents ?? sheet.stakesCents ?? title.describe?.([catalogue.read(file)]).stakesCents ?? [],
  );
}

function checkMaxWin(figures: MathsFigures, { settings: { maxWinCents }, currency, scale }: Terms): void {
  const paysCents = figures.maxWinCents * scale;
  if (maxWinCents === null || paysCents <= maxWinCents) return;
  const [pays, limit] = [paysCents, maxWinCents].map(
    (cents) => `${currency} ${decimalText(cents, currency)}`,
  );
  throw new Refused(
    refuseWith('INVALID_MATHS', `it can pay ${pays}, above the operator's maxWinCents, ${limit}`, {
      fault: 'ABOVE_MAX_WIN',
      paysCents,
      maxWinCents,
      currency,
    }),
  );
}

function warningsOf(before: readonly MathsFigures[], after: MathsFigures, profile: number): MathsWarning[] {
  const replaced = before.filter(({ mathVersion }) => mathVersion !== after.mathVersion);
  const applies: Record<MathsWarning, boolean> = {
    REPLACES: replaced.length > 0,
    RENAMES: replaced.some(({ variant, name }) => variant === after.variant && name !== after.name),
    LARGE_PRIZE:
      after.maxWinCents > LARGE_PRIZE.cents ||
      after.pays.some(({ multiple }) => multiple > LARGE_PRIZE.multiple),
    OFF_PROFILE: Math.abs(after.rtp - profile) > RTP_TOLERANCE,
  };
  return (Object.keys(applies) as MathsWarning[]).filter((code) => applies[code]);
}

/** What publishing a file would do, in the title's own amounts. It refuses one that the operator may not sell. */
export async function reviewMaths<T extends Types>(
  served: Served<T>,
  pool: Pool,
  file: unknown,
  stakesCents?: readonly number[],
): Promise<MathsReview> {
  const { context, catalogue, operators, server } = served;
  const terms = await operators.terms({ operator: pool.operator });
  const after = await figuresOfFile(served, file, stakesCents);
  checkMaxWin(after, terms);
  const slots = server.tables ? (stakesCents ?? []).map(String) : [catalogue.read(file).variant];
  const next = await context.db.read((reader) => storeOf(served).next(reader, pool));
  const replaced = new Map(
    next.filter(({ slot }) => slots.includes(slot)).map((each) => [each.version, each.file]),
  );
  const before: MathsFigures[] = [];
  for (const each of replaced.values()) before.push(await figuresOfFile(served, each, stakesCents));
  return { currency: terms.currency, before, after, warnings: warningsOf(before, after, terms.settings.rtp) };
}
