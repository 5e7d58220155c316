import type { ListedMaths, MathsList } from '@banca/contracts/maths';
import { scaleUp } from '@banca/sdk/scale';
import type { Types } from '@banca/sdk/title';
import type { Terms } from '../operators.ts';
import { mathsHistory, settingEntries } from './maths-history.ts';
import { figuresOfFile } from './maths-review.ts';
import { type Placed, type Served, storeOf } from './maths-store.ts';
import { poolOf } from './pools.ts';

/** Returns the work that logs what settings have changed in each operator's maths. It is idle while they stay the same. */
export function settingsLogger<T extends Types>(served: Served<T>): () => Promise<void> {
  const { context, title, operators } = served;
  const loggedUnder = new Map<string, string>();
  return async () => {
    for (const { id: operator, rtp, draw, seriesSize, currencies } of operators.all()) {
      const settings = [rtp, draw, seriesSize].join();
      if (loggedUnder.get(operator) === settings) continue;
      const pool = poolOf({ operator, currency: currencies[0]?.code ?? '' });
      // The locks that publishing takes.
      await context.db.transact(['catalogue', 'prize-tables'], async (tx) => {
        const slots = await storeOf(served).next(tx, pool);
        const entries = settingEntries(title.id, slots, await mathsHistory(tx, operator), {
          operator,
          at: context.now(),
        });
        if (entries.length > 0) await tx.write(entries);
      });
      loggedUnder.set(operator, settings);
    }
  };
}

type Found = Pick<ListedMaths, 'status' | 'stakesCents'> & { version: string; file: unknown };

function byVersion(placed: readonly Placed[], status: ListedMaths['status']): Found[] {
  return [...new Map(placed.map(({ version, file }) => [version, file]))].map(([version, file]) => {
    const stakesCents = placed.flatMap((each) => (each.version === version ? (each.stakeCents ?? []) : []));
    return { version, file, status, stakesCents: stakesCents.length > 0 ? stakesCents : undefined };
  });
}

/** Every version that an operator has had. Figures are in its first currency, and files as they were published. */
export async function listMaths<T extends Types>(served: Served<T>, terms: Terms): Promise<MathsList> {
  const { context, title } = served;
  const { operator, currency, scale, settings } = terms;
  const [store, pool] = [storeOf(served), poolOf(terms)];
  const onSale = await store.onSale(pool);
  const { found, history } = await context.db.read(async (reader) => {
    const changes = (await mathsHistory(reader, operator)).reverse();
    const queued = (await store.next(reader, pool)).filter(
      (next) => !onSale.some(({ slot, version }) => slot === next.slot && version === next.version),
    );
    const all = [...byVersion(onSale, 'on_sale'), ...byVersion(queued, 'queued')];
    for (const version of new Set(changes.flatMap(({ before, after }) => [after, before]))) {
      if (version === null || all.some((each) => each.version === version)) continue;
      const file = await store.find(reader, version);
      if (file !== undefined) all.push({ version, file, status: 'withdrawn' });
    }
    return { found: all, history: changes };
  });

  const versions: ListedMaths[] = [];
  for (const { version, file, status, stakesCents } of found) {
    const last = history.find(
      (change) => (status === 'withdrawn' ? change.before : change.after) === version,
    );
    versions.push({
      ...scaleUp({ ...(await figuresOfFile(served, file, stakesCents)), stakesCents }, scale),
      status,
      by: last?.actor ?? null,
      at: last?.at ?? null,
      file: file as ListedMaths['file'],
    });
  }
  return {
    currency,
    rtp: settings.rtp,
    maxWinCents: settings.maxWinCents,
    canWithdraw: title.rules.variants !== undefined,
    versions,
    history: scaleUp(
      history.map(({ slot: _slot, ...change }) => change),
      scale,
    ),
  };
}
