import { hash } from 'node:crypto';
import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import type { DriverConnection, Orm } from './database.ts';

type Send = (config: pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>;
type Work<T> = (connection: DriverConnection) => Promise<T>;

const statementNames = new Map<string, string>();

/** From the text, so that a name means one statement even on a connection that a pooler shares between processes. */
function nameOf(text: string): string {
  const name = statementNames.get(text) ?? hash('sha256', text).slice(0, 24);
  statementNames.set(text, name);
  return name;
}

function statementOf(text: string, params: readonly unknown[], prepares: boolean): pg.QueryConfig {
  return { name: prepares ? nameOf(text) : undefined, text, values: [...params] };
}

function connectionOf(send: Send, prepares: boolean): DriverConnection {
  let orm: Orm | undefined;
  const query = async <Row>(text: string, params: readonly unknown[] = []): Promise<Row[]> =>
    (await send(statementOf(text, params, prepares))).rows as Row[];
  return {
    get orm() {
      // Drizzle only calls `query`.
      orm ??= drizzle({ client: { query: send } as unknown as pg.PoolClient });
      return orm;
    },
    query,
    readAhead: query,
    writeBehind: query,
    async script(text, limitMs) {
      await send({ text, query_timeout: limitMs } as pg.QueryConfig);
    },
  };
}

/** Each statement commits by itself. */
export function runStatements<T>(client: pg.PoolClient, work: Work<T>): Promise<T> {
  return work(connectionOf((config, values) => client.query(config, values), true));
}

/**
 * A batch in two round trips, on a client in pipeline mode: the opening with the load, and the write with the commit.
 * The server still runs them in order, so the load sees all that was committed before it got its locks.
 */
export async function runTransaction<T>(
  client: pg.PoolClient,
  prepares: boolean,
  opening: string,
  work: Work<T>,
): Promise<T> {
  const unawaited: Promise<unknown>[] = [];
  function sendAhead(config: pg.QueryConfig): Promise<unknown> {
    const answer = client.query(config);
    unawaited.push(answer);
    answer.catch(() => undefined);
    return answer;
  }

  // Whatever may write waits for this: had `begin` itself failed, it would commit alone and without its locks.
  const opened = sendAhead({ text: opening });
  const connection = connectionOf(
    (config, values) => opened.then(() => client.query(config, values)),
    prepares,
  );
  connection.readAhead = async <Row>(text: string, params: readonly unknown[] = []): Promise<Row[]> => {
    return (await client.query(statementOf(text, params, prepares))).rows as Row[];
  };
  connection.writeBehind = (text, params) =>
    opened.then(() => void sendAhead(statementOf(text, params, prepares)));

  try {
    const outcome = await work(connection);
    await client.query('commit');
    return outcome;
  } finally {
    // After a failure the server says only that the transaction is aborted, and answers a commit by rolling back.
    // The first failure is the cause, so it takes the place of either.
    await Promise.all(unawaited);
  }
}
