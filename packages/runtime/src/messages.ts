import { randomUUID } from 'node:crypto';
import {
  type Envelope,
  type Message,
  type Payload,
  SCHEMA_VERSION,
  type Topic,
} from '@banca/contracts/topics';
import type { Bus } from './bus/bus.ts';
import { routingHeaderOf } from './routing-header.ts';

/** Whose round a message is about, and which request set it off. */
export interface RoundRef {
  playerId: string;
  game: string;
  roundId: string;
  inReplyTo: string;
}

export type Body<T extends Topic> = Omit<Payload<T>, keyof RoundRef | 'id' | 'schemaVersion' | 'time'>;

export function event<T extends Topic>(
  topic: T,
  ref: RoundRef,
  time: string,
  body: Body<T>,
  id: string = randomUUID(),
): Message {
  const { playerId, game, roundId, inReplyTo } = ref;
  const payload: Envelope & RoundRef = {
    id,
    schemaVersion: SCHEMA_VERSION,
    time,
    playerId,
    game,
    roundId,
    inReplyTo,
    ...body,
  };
  return { topic, payload } as Message;
}

export async function publish(bus: Bus, messages: readonly Message[]): Promise<void> {
  if (messages.length === 0) return;
  await bus.publish(
    messages.map((message) => ({
      topic: message.topic,
      key: message.payload.playerId,
      value: JSON.stringify(message.payload),
      headers: routingHeaderOf(message),
    })),
  );
}

export function payloadsOf<All extends Topic, T extends All>(
  messages: readonly Message<All>[],
  topic: T,
): Payload<T>[] {
  return messages
    .filter((message) => message.topic === topic)
    .map((message) => message.payload as Payload<T>);
}
