import type { Change as TitleChange, Storage, StorageReader, StorageWriter, Table } from '@banca/sdk/storage';
import { getTableColumns } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { type Change, insertRows, rowsWhere, saveRows } from '../db/batch.ts';
import type { Database, Reader, Transaction } from '../db/database.ts';
import type { Actor } from '../http/service-router.ts';
import { logAction } from '../operator-log.ts';

/* The SDK's storage, over the service's database. */

/** A `commit` in a title's draw would free its players' locks, and part the draw from its round. */
const ON_ROWS = /^\s*(select|with|insert|update|delete)\b[^;]*$/i;

export function changeOf(change: TitleChange, who?: Actor): Change {
  if (change.kind !== 'log')
    return (change.kind === 'insert' ? insertRows : saveRows)(change.table as PgTable, change.rows);
  if (!who) throw new Error(`${change.action} cannot be logged outside a route, where it has no actor`);
  return logAction(who, change.action, change.subject, change.before, change.after);
}

export function readerOf(reader: Reader): StorageReader {
  return {
    async query(text, params) {
      if (!ON_ROWS.test(text))
        throw new Error('a query must be one select, with, insert, update or delete, with no semicolon');
      return reader.query(text, params);
    },
    async find(declared, field, values, { lock } = {}) {
      const table = declared as Table as PgTable;
      const column = getTableColumns(table)[field];
      if (!column) throw new Error(`the table has no field ${field}`);
      const also = lock && `true order by "${column.name}" for update`;
      return (await reader.load({ rows: rowsWhere(table, column, values, also) })).rows;
    },
  };
}

export function writerOf(tx: Transaction, who?: Actor): StorageWriter {
  return { ...readerOf(tx), write: (changes) => tx.write(changes.map((change) => changeOf(change, who))) };
}

export function storageOf(db: Database, who?: Actor): Storage {
  return {
    read: (work) => db.read((reader) => work(readerOf(reader))),
    update: (lockNames, work) => db.transact(lockNames, (tx) => work(writerOf(tx, who))),
  };
}
