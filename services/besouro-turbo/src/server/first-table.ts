import type { PrizeTableFile } from '@banca/contracts/titles/besouro-turbo';
import type { BesouroMaths } from '../rules/maths.ts';
import { readPrizeTable } from '../rules/prize-table.ts';
import { SHIPPED_TABLES } from '../rules/shipped.ts';
import { ConfigError } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { LARGEST_MATHS_BYTES, readJsonFile } from '@banca/runtime/json-file';
import { causeOf } from '@banca/runtime/log';

const SETTING = 'BANCA_BESOURO_TURBO_TABLE';

/** The table that series open from until an operator publishes one: a shipped one by name, or a JSON file. */
export async function firstTable(
  { env, isSandbox }: Pick<Context, 'env' | 'isSandbox'>,
  maths: BesouroMaths,
): Promise<PrizeTableFile> {
  const name = env[SETTING] || (isSandbox ? 'sandbox' : 'production');
  try {
    const shipped = Object.values(SHIPPED_TABLES).find((table) => table.name === name);
    return readPrizeTable(maths, shipped ?? (await readJsonFile(name, LARGEST_MATHS_BYTES)));
  } catch (error) {
    throw new ConfigError(
      `${SETTING} must be production, sandbox or the path of a prize table, and ${name} is not: ${causeOf(error)}`,
    );
  }
}
