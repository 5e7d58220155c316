import type { Context } from '@banca/runtime/context';
import type { Metrics } from '@banca/runtime/metrics';
import type { LinkParts } from './link.ts';
import type { Links } from './links.ts';
import { IS_OWED } from './schema.ts';

const OWED = `select operator, count(*) filter (where status = 'pending')::int as pending,
    count(*) filter (where status = 'refused')::int as refused,
    extract(epoch from $1::text::timestamptz - min(created_at))::float8 as seconds
  from wallet_transactions where ${IS_OWED} group by 1`;

type Owed = { operator: string } & Record<'pending' | 'refused' | 'seconds', number>;

export function countCalls(metrics: Metrics): LinkParts['onCall'] {
  const calls = metrics.counter('banca_wallet_calls_total', "Calls to operators' wallets", [
    'operator',
    'kind',
    'outcome',
  ]);
  const seconds = metrics.histogram('banca_wallet_call_seconds', "Time for an operator's wallet to answer", [
    'operator',
  ]);
  return (operator, kind, { outcome, durationMs }) => {
    calls.inc({ operator, kind, outcome });
    seconds.observe({ operator }, durationMs / 1000);
  };
}

export function watchWallets({ db, now }: Context, metrics: Metrics, links: Links): void {
  const owed = (figure: 'pending' | 'refused' | 'seconds') => async (): Promise<[string, number][]> => {
    const all = links.all();
    const rows = all.length === 0 ? [] : await db.read((reader) => reader.query<Owed>(OWED, [now()]));
    return all.map(({ operator }) => [
      operator,
      rows.find((row) => row.operator === operator)?.[figure] ?? 0,
    ]);
  };
  const gauge = metrics.gaugeByLabel;
  gauge('banca_wallet_owed', 'Wins and rollbacks that are still being sent', 'operator', owed('pending'));
  gauge(
    'banca_wallet_owed_refused',
    'Wins and rollbacks that were refused, and wait for staff',
    'operator',
    owed('refused'),
  );
  gauge(
    'banca_wallet_oldest_owed_seconds',
    'Age of the oldest win or rollback that is owed',
    'operator',
    owed('seconds'),
  );
  gauge(
    'banca_wallet_down',
    "1 while this replica refuses bets because the operator's wallet is down",
    'operator',
    async () => links.all().map((link) => [link.operator, Number(link.isDown())]),
  );
}
