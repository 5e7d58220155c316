import { fetchSeries } from '@banca/sdk/series/fetch';
import { plannedSeries, verifyPlannedSeries } from '@banca/sdk/series/planned';
import type { Terminal } from '@banca/sdk/tools';
import { type Verdict, verdictOf } from '@banca/sdk/verify';
import { terminalFor } from '../terminal.ts';
import { type TitleOptions, titlesOf } from '../titles/option.ts';
import { toolsOf } from '../titles/tools.ts';

async function verifyPlanned(address: string, terminal: Terminal): Promise<Verdict> {
  const { series, readPage } = await fetchSeries(address, terminal, plannedSeries);
  const { seriesId, logHash } = series;
  return verdictOf(await verifyPlannedSeries(series, readPage), { seriesId, logHash });
}

/** A planned series is verified alike for every title, so its title need not be installed. */
export async function verifySeriesAt(
  address: string,
  options: TitleOptions & { json?: true },
): Promise<void> {
  const title = (await titlesOf(options)).find(({ id }) => address.includes(`/games/${id}/`));
  const verify = (title && (await toolsOf(title)).series?.verify) ?? verifyPlanned;
  const terminal = terminalFor({});
  process.exitCode = terminal.printVerdict(await verify(address, terminal), options.json === true);
}
