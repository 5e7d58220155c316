import type { Command } from 'commander';
import { report } from '../verdict.ts';

export function register(program: Command): void {
  program
    .command('verify-series')
    .description(
      "replay a series' whole sale log against its prize table; exits 0 if all holds, 1 if a check fails, 3 if the series is still on sale or being counted",
    )
    .argument('<url>', 'the series on a gateway: http://HOST/v1/games/besouro-turbo/series/ID')
    .option('--json', 'print JSON')
    .action(async (url: string, { json }: { json?: true }) => {
      const [{ verifyPayouts, verifySeries }, { verdictOf }, { fetchSeries }] = await Promise.all([
        import('@banca/besouro-turbo/rules/verify-series'),
        import('@banca/sdk/verify'),
        import('../series-source.ts'),
      ]);
      const { series, readPage } = await fetchSeries(url);
      const { seriesId, logHash } = series;
      report(
        verdictOf([await verifySeries(series, readPage), verifyPayouts(series)], { seriesId, logHash }),
        json === true,
      );
    });
}
