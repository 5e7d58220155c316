import { isUtf8 } from 'node:buffer';
import { type Message, TOPICS, type Topic } from '@banca/contracts/topics';
import { describeIssues } from '@banca/contracts/values';
import { z } from 'zod';

/** Each topic's schema, compiled when its first message comes. */
const compiled: Partial<Record<Topic, z.ZodType>> = {};

export type Fields = Readonly<Record<string, unknown>>;

export type Reading<T extends Topic> =
  | { kind: 'message'; message: Message<T> }
  | { kind: 'unwanted' }
  | { kind: 'invalid'; fields: Fields; cause: string }
  | { kind: 'unreadable'; cause: string };

/** Never throws, and never quotes the message, which may hold a digest. */
export function readMessage<T extends Topic>(
  topic: T,
  value: Buffer | null,
  wants?: (fields: Fields) => boolean,
): Reading<T> {
  if (!value || !isUtf8(value)) return { kind: 'unreadable', cause: 'the message is empty or not UTF-8' };
  let json: unknown;
  try {
    json = JSON.parse(value.toString());
  } catch {
    return { kind: 'unreadable', cause: 'the message is not valid JSON' };
  }
  if (json === null || typeof json !== 'object' || Array.isArray(json))
    return { kind: 'unreadable', cause: 'the message is not a JSON object' };
  const fields = json as Fields;
  if (wants && !wants(fields)) return { kind: 'unwanted' };
  const parsed = (compiled[topic] ??= z.compile(TOPICS[topic].schema)).safeParse(fields);
  if (!parsed.success) return { kind: 'invalid', fields, cause: describeIssues(parsed.error, 'message') };
  return { kind: 'message', message: { topic, payload: parsed.data } as Message<T> };
}
