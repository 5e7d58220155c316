import { refuse, Refused } from 'banca/sdk';
import type { Storage } from 'banca/sdk/server';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf, readPrizeTable, tableVersionOf } from '../rules/prize-table.ts';
import type { TablePublication } from '../rules/schemas.ts';
import { publishTable } from './stock.ts';

interface Request {
  file: unknown;
  dryRun: boolean;
  /** Every stake, if left out. */
  stakeCents?: number;
  at: string;
}

/** Checks an operator's prize table and, unless it is a dry run, makes it the next one on sale. */
export async function publishOperatorsTable(
  storage: Storage,
  maths: BesouroMaths,
  { file, dryRun, stakeCents, at }: Request,
): Promise<TablePublication> {
  if (stakeCents !== undefined && !maths.stakesCents.includes(stakeCents))
    throw new Refused(refuse('INVALID_STAKE', `stakeCents: must be one of ${maths.stakesCents.join(', ')}`));
  const table = readPrizeTable(maths, file);
  const stakesCents = stakeCents === undefined ? [...maths.stakesCents] : [stakeCents];
  if (!dryRun) await publishTable(storage, table, stakesCents, at, true);
  return {
    tableName: table.name,
    tableVersion: tableVersionOf(table),
    ...figuresOf(maths, table),
    stakesCents,
    published: !dryRun,
  };
}
