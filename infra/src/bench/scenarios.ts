import type { Cluster, ClusterOptions } from '@banca/local/cluster';
import { measureBystanders, withIdleTitles } from './bystanders.ts';
import { measureHistory } from './history.ts';
import { measureLimits } from './limits.ts';
import { describeFigures } from './report.ts';
import { measureReports } from './reports.ts';
import { type BenchOptions, runBench } from './run.ts';
import { measureSeries } from './series.ts';
import { measureWallet } from './wallet.ts';

export interface Measured {
  /** Merged into what `--json` prints. A scenario keeps its figures under its own name; only `core` has several. */
  figures: object;
  text: string;
  /** False if a check on the results failed. A missed speed target is only reported. */
  isSound: boolean;
}

export interface Scenario {
  /** Each scenario gets a new cluster, so none sees another's data. */
  cluster?: Pick<ClusterOptions, 'env' | 'replicas'>;
  /** In place of the shipped ones. */
  titles?(dataDir: string): Promise<ClusterOptions['titles']>;
  /** Runs only with `--long`, or when named. */
  isLong?: true;
  measure(cluster: Cluster, options: BenchOptions): Promise<Measured>;
}

/** By the name that `--only` takes. */
export const SCENARIOS: Record<string, Scenario> = {
  core: {
    async measure(cluster, options) {
      const figures = await runBench(cluster, options);
      return { figures, text: describeFigures(figures), isSound: figures.audit.outcome === 'passed' };
    },
  },
  limits: { measure: measureLimits },
  series: { measure: measureSeries },
  reports: { measure: measureReports },
  // A thousand players' first bets, on cold services, can take longer than the gateway usually waits.
  wallet: { cluster: { env: { BANCA_ANSWER_TIMEOUT_MS: '30000' } }, measure: measureWallet },
  bystanders: { titles: withIdleTitles, measure: measureBystanders },
  history: { isLong: true, measure: measureHistory },
};
