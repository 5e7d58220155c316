import { Refused, refuse, tableVersionOf } from 'banca/sdk';
import type { PublishedSeries, Scope } from 'banca/sdk/server';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf, readPrizeTable } from '../rules/prize-table.ts';
import type { PrizeTableFile, TablePublication } from '../rules/schemas.ts';
import type { BesouroTypes } from '../rules/title.ts';

interface Request {
  file: unknown;
  dryRun: boolean;
  /** Every stake, if left out. */
  stakeCents?: number;
}

/** Checks an operator's prize table and, unless it is a dry run, makes it the next one on sale. */
export async function publishOperatorsTable(
  scope: Scope<BesouroTypes>,
  series: PublishedSeries<BesouroTypes, PrizeTableFile>,
  maths: BesouroMaths,
  { file, dryRun, stakeCents }: Request,
): Promise<TablePublication> {
  if (stakeCents !== undefined && !maths.stakesCents.includes(stakeCents))
    throw new Refused(refuse('INVALID_STAKE', `stakeCents: must be one of ${maths.stakesCents.join(', ')}`));
  const table = readPrizeTable(maths, file);
  const stakesCents = stakeCents === undefined ? [...maths.stakesCents] : [stakeCents];
  const review = await scope.reviewMaths(table, stakesCents);
  if (!dryRun) await series.publish(scope, table, stakesCents);
  return {
    tableName: table.name,
    tableVersion: tableVersionOf(table),
    ...figuresOf(maths, table),
    stakesCents,
    published: !dryRun,
    review,
  };
}
