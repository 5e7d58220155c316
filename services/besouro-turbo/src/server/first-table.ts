import type { Settings } from 'banca/sdk/server';
import type { PrizeTableFile } from '../rules/schemas.ts';
import type { BesouroMaths } from '../rules/maths.ts';
import { readPrizeTable } from '../rules/prize-table.ts';
import { SHIPPED_TABLES } from '../rules/shipped.ts';

export function usualTable({ isSandbox }: Settings): PrizeTableFile {
  return isSandbox ? SHIPPED_TABLES.sandbox : SHIPPED_TABLES.production;
}

/** The table that series open from until an operator publishes one: a shipped one by name, or a JSON file. */
export async function firstTable(host: Settings, maths: BesouroMaths): Promise<PrizeTableFile> {
  const name = host.setting('TABLE') ?? usualTable(host).name;
  try {
    const shipped = Object.values(SHIPPED_TABLES).find((table) => table.name === name);
    return readPrizeTable(maths, shipped ?? (await host.readJsonFile(name)));
  } catch (error) {
    throw new Error(
      `BANCA_BESOURO_TURBO_TABLE must be production, sandbox or the path of a prize table, and ${name} is not: ${(error as Error).message}`,
    );
  }
}
