import type { Context } from '@banca/runtime/context';
import { rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Reader, Transaction } from '@banca/runtime/db/database';
import { causeOf } from '@banca/runtime/log';
import { type MarkRow, marks, seeds } from './schema.ts';

export const RESTORED =
  'the database was restored from a backup, so its seeds may be known; nothing is rolled until `banca recover` has run';

const MARK = 'seeds';
/** A dump that is loaded again makes the table anew. */
const TABLE_ID =
  "select 'marks'::regclass::oid::text || ':' || oid as id from pg_database where datname = current_database()";

export const markLookup = rowsWhere(marks, marks.id, [MARK]);

/**
 * Notices that the database has gone back in time. It counts up in the database and then outside it, so the
 * count outside is ahead only after a restore.
 */
export class RestoreGuard {
  /** As last seen. */
  isRestored = false;
  private readonly context: Context;
  private readonly keyId: string;
  private highestCount = 0;
  private isChecked = false;
  private isQueued = false;
  private queue: Promise<void> = Promise.resolve();

  constructor(context: Context, keyId: string) {
    this.context = context;
    this.keyId = keyId;
  }

  /** Call before a transaction; the result judges the mark as that transaction reads it. */
  async prepare(): Promise<(rows: readonly MarkRow[]) => boolean> {
    if (this.context.isRecovering) return () => false;
    if (!this.isChecked) await this.advance();
    const { highestCount } = this;
    return ([mark]) => Boolean(mark?.isRestored) || (mark?.count ?? 0) < highestCount;
  }

  /** Compares the counts, and moves both on unless the database is found to be restored. */
  async advance(): Promise<void> {
    const { db, log, now, restoreMark, isRecovering } = this.context;
    if (!restoreMark || isRecovering) return;
    const { highestCount } = this;
    const outside = await restoreMark.read().catch((error: unknown) => {
      log.warn({ cause: causeOf(error) }, 'cannot read the mark that shows a restore');
      return null;
    });
    const mark = await db.transact([MARK], async (tx) => {
      const [before] = (await tx.load({ rows: markLookup })).rows;
      const tableId = await tableIdOf(tx);
      const ahead = Math.max(outside ?? 0, highestCount);
      const isNew = !before && (await tx.orm.select().from(seeds).limit(1)).length === 0;
      const isReloaded = outside === undefined && before !== undefined && before.tableId !== tableId;
      if (before?.isRestored || isReloaded || (!isNew && (before?.count ?? 0) < ahead))
        return this.save(tx, { ...(before ?? (await this.blank(tx))), isRestored: true });
      // A count that moved on unseen could overtake the one outside.
      const count = outside === null ? (before?.count ?? 0) : Math.max(before?.count ?? 0, ahead) + 1;
      return this.save(tx, { id: MARK, count, tableId, at: now(), keyId: this.keyId, isRestored: false });
    });
    this.isChecked = true;
    this.isRestored = mark.isRestored;
    if (mark.isRestored) return log.error(RESTORED);
    this.highestCount = Math.max(this.highestCount, mark.count);
    if (outside === null) return;
    await restoreMark
      .write(mark.count)
      .catch((error: unknown) =>
        log.warn({ cause: causeOf(error) }, 'cannot write the mark that shows a restore'),
      );
  }

  /** After a reveal, so that no backup from before it can be restored unnoticed. A burst shares one run. */
  advanceSoon(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    this.queue = this.queue
      .then(() => {
        this.isQueued = false;
        return this.advance();
      })
      .catch((error: unknown) =>
        this.context.log.warn({ cause: causeOf(error) }, 'check for a restore failed'),
      );
  }

  /** Resolves once what `advanceSoon` began is done. */
  idle(): Promise<void> {
    return this.queue;
  }

  /** Bars rolls until `endRecovery`. Returns when the database was last in use, if it knows. */
  beginRecovery(): Promise<string | null> {
    return this.context.db.transact([MARK], async (tx) => {
      const [before = await this.blank(tx)] = (await tx.load({ rows: markLookup })).rows;
      await this.save(tx, { ...before, isRestored: true });
      return before.keyId === null ? null : before.at;
    });
  }

  async endRecovery(): Promise<void> {
    const { db, now, restoreMark } = this.context;
    // Past any count of a replica that is still running, whether or not it could write it outside.
    const count = Math.max(Date.parse(now()), (await restoreMark?.read()) ?? 0) + 1;
    await db.transact([MARK], async (tx) => this.save(tx, { ...(await this.blank(tx)), count }));
    await restoreMark?.write(count);
  }

  private async blank(reader: Reader): Promise<MarkRow> {
    const tableId = await tableIdOf(reader);
    return { id: MARK, count: 0, tableId, at: this.context.now(), keyId: null, isRestored: false };
  }

  private async save(tx: Transaction, mark: MarkRow): Promise<MarkRow> {
    await tx.write([saveRows(marks, [mark])]);
    return mark;
  }
}

async function tableIdOf(reader: Reader): Promise<string> {
  return (await reader.query<{ id: string }>(TABLE_ID))[0]?.id ?? '';
}
