import type { z } from 'zod';
import type { Terminal } from '../tools.ts';
import { saleLog } from './schemas.ts';
import type { ReadPage } from './verify-log.ts';

/** A series as a gateway publishes it, and the way to read its sale log a page at a time. */
export async function fetchSeries<Series>(
  address: string,
  terminal: Terminal,
  schema: z.ZodType<Series>,
): Promise<{ series: Series; readPage: ReadPage }> {
  const url = terminal.httpUrl("the series' address", address);
  url.pathname = url.pathname.replace(/\/$/, '');
  const pageAt = (position: number): URL => new URL(`${url.pathname}/sales?cursor=${position}`, url);
  return {
    series: await terminal.fetchJson(url, schema, 'a series'),
    readPage: async (position) => (await terminal.fetchJson(pageAt(position), saleLog, 'a sale log')).sales,
  };
}
