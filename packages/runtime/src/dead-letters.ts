import { hash } from 'node:crypto';
import { refuse } from '@banca/contracts/codes';
import type { DeadLetterEntry } from '@banca/contracts/operations';
import { SERVICE_ROUTES } from '@banca/contracts/routes/services';
import {
  DEAD_LETTER_TOPIC,
  type DeadLetter,
  SCHEMA_VERSION,
  TOPICS,
  type Topic,
} from '@banca/contracts/topics';
import { eq } from 'drizzle-orm';
import type { Delivery } from './bus/bus.ts';
import type { Context } from './context.ts';
import { newestFirst, pageOf, pastCursor } from './db/paging.ts';
import { Refused } from './http/refused.ts';
import type { ServiceRouter } from './http/service-router.ts';
import { ROUND_NAMESPACE, uuidV5 } from './ids.ts';
import type { Metrics } from './metrics.ts';
import { logAction } from './operator-log.ts';
import { readMessage } from './read-message.ts';
import { deadLetters } from './schema.ts';

/** In base64 and with its cause, this much still fits in a message of the broker's default size. */
const MAX_KEPT_BYTES = 512 * 1024;
const MAX_KEY_BYTES = 1024;

export interface FailedDelivery {
  delivery: Delivery;
  cause: string;
  roundId?: string;
}

/** A broken `roll.generated` may still hold the digest of an open round. */
export function masked(text: string): string {
  return text
    .replace(/[0-9a-f]{24,}/gi, '…')
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .slice(0, 500);
}

function letterFor({ name, now }: Context, { delivery, cause }: FailedDelivery): DeadLetter {
  const { topic, position } = delivery;
  const value = delivery.value ?? Buffer.alloc(0);
  return {
    // Derived from the record, so that reading the topic again makes no second letter.
    id: uuidV5(ROUND_NAMESPACE, `dead\n${name} ${topic} ${position} ${hash('sha256', value)}`),
    schemaVersion: SCHEMA_VERSION,
    time: now(),
    service: name,
    topic,
    position,
    cause: masked(cause),
    keyBase64: delivery.key?.subarray(0, MAX_KEY_BYTES).toString('base64') ?? '',
    valueBase64: value.subarray(0, MAX_KEPT_BYTES).toString('base64'),
    truncated: value.length > MAX_KEPT_BYTES,
  };
}

/** Sends messages to the dead-letter topic, and keeps a copy from which they can be listed and replayed. */
export async function sendToDeadLetters(
  context: Context,
  metrics: Metrics,
  failed: readonly FailedDelivery[],
): Promise<void> {
  if (failed.length === 0) return;
  const letters = failed.map((each) => letterFor(context, each));
  await context.db.transact([], async (tx) => {
    await tx.orm.insert(deadLetters).values(letters).onConflictDoNothing();
  });
  await context.bus.publish(
    letters.map((letter) => ({
      topic: DEAD_LETTER_TOPIC,
      key: Buffer.from(letter.keyBase64, 'base64'),
      value: JSON.stringify(letter),
    })),
  );
  letters.forEach(({ id, topic, position, cause }, index) => {
    metrics.deadLetters.inc({ topic });
    context.log.error(
      { deadLetterId: id, topic, position, cause, roundId: failed[index]?.roundId },
      'message dead-lettered',
    );
  });
}

function faultOf(topic: string, valueBase64: string, truncated: boolean): DeadLetterEntry['fault'] {
  if (truncated) return 'too_large';
  if (!Object.hasOwn(TOPICS, topic)) return 'invalid';
  const { kind } = readMessage(topic as Topic, Buffer.from(valueBase64, 'base64'));
  return kind === 'unreadable' || kind === 'invalid' ? kind : 'failed';
}

export function deadLetterRoutes(context: Context, route: ServiceRouter): void {
  const { db, bus, name: service } = context;
  const entryOf = ({
    id,
    time,
    topic,
    position,
    cause,
    valueBase64,
    truncated,
    replayedAt,
  }: typeof deadLetters.$inferSelect): DeadLetterEntry => ({
    id,
    time,
    service,
    topic,
    position,
    cause,
    fault: faultOf(topic, valueBase64, truncated),
    replayedAt,
    preview: masked(Buffer.from(valueBase64.slice(0, 4096), 'base64').toString()),
  });

  route(SERVICE_ROUTES.deadLetters, async ({ query }) => {
    const { time, id } = deadLetters;
    const rows = await db.read(async ({ orm }) =>
      orm
        .select()
        .from(deadLetters)
        .where(pastCursor(time, id, query.cursor))
        .orderBy(...newestFirst(time, id))
        .limit(query.limit + 1),
    );
    const { items, nextCursor } = pageOf(rows, query.limit, (row) => [row.time, row.id]);
    return { deadLetters: items.map(entryOf), nextCursor };
  });

  route(SERVICE_ROUTES.replayDeadLetter, async ({ params, who }) => {
    const isIt = eq(deadLetters.id, params.id);
    const [letter] = await db.read(async ({ orm }) => orm.select().from(deadLetters).where(isIt));
    if (!letter) throw new Refused(refuse('NOT_FOUND', `${service} has no dead letter ${params.id}`));
    if (letter.truncated)
      throw new Refused(
        refuse('PAYLOAD_TOO_LARGE', 'the message was too large to keep whole, so it cannot be replayed'),
      );
    await bus.publish([
      {
        topic: letter.topic,
        key: Buffer.from(letter.keyBase64, 'base64'),
        value: Buffer.from(letter.valueBase64, 'base64'),
      },
    ]);
    const replayedAt = context.now();
    await db.transact([], async (tx) => {
      await tx.orm.update(deadLetters).set({ replayedAt }).where(isIt);
      await tx.write([
        logAction(who, 'dead-letter.replay', letter.id, { replayedAt: letter.replayedAt }, { replayedAt }),
      ]);
    });
    return entryOf({ ...letter, replayedAt });
  });
}
