import { isDeepStrictEqual } from 'node:util';
import type { JsonSchema } from '@banca/contracts/documents/json-schema';
import { type Direction, schemaChanges } from './schema-changes.ts';

type Content = Record<string, { schema: JsonSchema }>;

interface Operation {
  operationId: string;
  security: unknown;
  parameters: { name: string; in: string; required: boolean; schema: JsonSchema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

/** The parts of an OpenAPI or AsyncAPI document that a caller depends on. */
export interface ApiDocument {
  components: { schemas: Record<string, JsonSchema> };
  paths?: Record<string, Record<string, Operation>>;
  'x-status-of-code'?: Record<string, number>;
  channels?: Record<string, { address: string; messages: Record<string, { payload: JsonSchema }> }>;
  operations?: Record<string, { action: 'send' | 'receive'; channel: { $ref: string } }>;
}

type Compare = (old: JsonSchema, now: JsonSchema, where: string, direction: Direction) => string[];

/** Everything that was there must still be, and pass `changes`. */
function kept<T>(
  before: Record<string, T> | undefined,
  after: Record<string, T> | undefined,
  label: (key: string) => string,
  changes: (old: T, now: T, where: string) => string[],
): string[] {
  return Object.entries(before ?? {}).flatMap(([key, old]) => {
    const now = after?.[key];
    return now === undefined ? [`${label(key)}: was removed`] : changes(old, now, label(key));
  });
}

function operationChanges(old: Operation, now: Operation, where: string, compare: Compare): string[] {
  const parameters = ({ parameters: list }: Operation): Record<string, Operation['parameters'][number]> =>
    Object.fromEntries(list.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]));
  const successes = ({ responses }: Operation): Operation['responses'] =>
    Object.fromEntries(Object.entries(responses).filter(([status]) => status.startsWith('2')));
  const content = (
    a: Content | undefined,
    b: Content | undefined,
    at: string,
    direction: Direction,
  ): string[] =>
    kept(
      a,
      b,
      (type) => `${at} ${type}`,
      (x, y) => compare(x.schema, y.schema, at, direction),
    );
  return [
    ...(['operationId', 'security'] as const)
      .filter((key) => !isDeepStrictEqual(old[key], now[key]))
      .map((key) => `${where}: its ${key} changed`),
    ...kept(
      parameters(old),
      parameters(now),
      (key) => `${where} ${key}`,
      (a, b, at) => compare(a.schema, b.schema, at, 'request'),
    ),
    ...Object.entries(parameters(now))
      .filter(([key, { required }]) => required && !parameters(old)[key]?.required)
      .map(([key]) => `${where} ${key}: is now required`),
    ...(now.requestBody && !old.requestBody ? [`${where} body: is now required`] : []),
    ...content(old.requestBody?.content, now.requestBody?.content, `${where} body`, 'request'),
    ...kept(
      successes(old),
      successes(now),
      (status) => `${where} ${status}`,
      (a, b, at) => content(a.content, b.content, at, 'reply'),
    ),
    ...Object.keys(successes(now))
      .filter((status) => !(status in old.responses))
      .map((status) => `${where} ${status}: is a new kind of success`),
    ...content(old.responses.default?.content, now.responses.default?.content, 'problem', 'reply'),
  ];
}

/** A topic between two services is checked both ways, since old and new processes meet during an upgrade. */
function directionsOf({ operations = {} }: ApiDocument, topic: string): Direction[] {
  return Object.values(operations)
    .filter(({ channel }) => channel.$ref === `#/channels/${topic}`)
    .map(({ action }) => (action === 'receive' ? 'request' : 'reply'));
}

function documentChanges(before: ApiDocument, after: ApiDocument): string[] {
  const compare: Compare = (old, now, where, direction) =>
    schemaChanges(old, now, where, {
      direction,
      before: before.components.schemas,
      after: after.components.schemas,
    });
  return [
    ...kept(before.paths, after.paths, String, (olds, nows, path) =>
      kept(
        olds,
        nows,
        (method) => `${method.toUpperCase()} ${path}`,
        (old, now, where) => operationChanges(old, now, where, compare),
      ),
    ),
    ...kept(before['x-status-of-code'], after['x-status-of-code'], String, (old, now, code) =>
      old === now ? [] : [`${code}: its status changed`],
    ),
    ...kept(before.channels, after.channels, String, (olds, nows, topic) => [
      ...(olds.address === nows.address ? [] : [`${topic}: its address changed`]),
      ...kept(
        olds.messages,
        nows.messages,
        (name) => `${topic} ${name}`,
        (old, now) =>
          directionsOf(before, topic).flatMap((direction) =>
            compare(old.payload, now.payload, topic, direction),
          ),
      ),
    ]),
  ];
}

/** What would break a caller written against `before`. Both hold documents by the path that serves them. */
export function breakingChanges(
  before: Record<string, ApiDocument>,
  after: Record<string, ApiDocument>,
): string[] {
  const changes = kept(before, after, String, (old, now, path) =>
    documentChanges(old, now).map((change) => `${path} ${change}`),
  );
  return [...new Set(changes)];
}
