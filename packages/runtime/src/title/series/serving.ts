import type { TicketDraw, TicketEvidence } from '@banca/sdk/series/schemas';
import type { Host } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import { interruptSeries } from './closing.ts';
import { reconcileClosedSeries } from './reconciling.ts';
import { serveSeries } from './routes.ts';
import { ClosedLogs, evidenceOf } from './sale-log.ts';
import type { Seller } from './stock.ts';

export const SERIES_MIGRATIONS = 'packages/runtime/migrations/series';

const RECONCILE_PAUSE_MS = 1000;
const MISMATCHES = "select count(*)::int from series where reconciliation->>'status' = 'mismatch'";

export interface SeriesHooks {
  interrupt(this: void): Promise<number>;
  evidence(this: void, round: { roundId: string; draw: unknown }): Promise<TicketEvidence | null>;
}

/** What every title that sells series does, wherever its tables come from: routes, counting and proofs. */
export function runSeries<T extends Types>(host: Host<T>, seller: Seller): SeriesHooks {
  const { storage } = host;
  const logs = new ClosedLogs();
  serveSeries(host, seller);
  host.every('reconciliation of closed series', RECONCILE_PAUSE_MS, () =>
    reconcileClosedSeries(host, seller),
  );
  host.gauge('banca_series_mismatches', 'Closed series that did not pay their prize table', async () => {
    const [row] = await storage.read((reader) => reader.query<{ count: number }>(MISMATCHES));
    return row?.count ?? 0;
  });
  return {
    interrupt: () => storage.update([], (writer) => interruptSeries(writer, seller, host.now())),
    async evidence({ roundId, draw }) {
      if (!draw) return null;
      return storage.read((reader) =>
        evidenceOf(reader, seller.tables, logs, { roundId, draw: draw as TicketDraw }),
      );
    },
  };
}
