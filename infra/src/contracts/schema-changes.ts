import { isDeepStrictEqual } from 'node:util';
import type { JsonSchema } from '@banca/contracts/documents/json-schema';

/** Banca must still accept every old `request`, and an old reader must still understand every `reply`. */
export type Direction = 'request' | 'reply';

export interface Comparison {
  direction: Direction;
  /** Each document's named schemas. */
  before: Record<string, JsonSchema>;
  after: Record<string, JsonSchema>;
}

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
/** Whether one of these is looser than another cannot be told in general, so they may only be kept or lifted. */
const RULES = ['pattern', 'multipleOf', 'format'];
const NESTED = ['items', 'additionalProperties', 'propertyNames'];
const UNDERSTOOD = new Set([
  ...LOWER_BOUNDS,
  ...UPPER_BOUNDS,
  ...RULES,
  ...NESTED,
  ...['type', 'const', 'enum', 'properties', 'required', 'description', 'title', 'examples', 'deprecated'],
]);

/** The plain schemas that a schema is a choice of, in a deployment whose operators are as released. */
function branchesOf(schema: JsonSchema, named: Comparison['before']): JsonSchema[] {
  const { $ref, anyOf, oneOf, ...own } = schema;
  if (own['x-needs-operator-settings']) return [];
  if ($ref) return branchesOf({ ...named[$ref.replace(/.*\//, '')], ...own }, named);
  const choices =
    anyOf ?? oneOf ?? (Array.isArray(own.type) ? own.type.map((type) => ({ type })) : undefined);
  return choices ? choices.flatMap((choice) => branchesOf({ ...own, ...choice }, named)) : [own];
}

function valuesOf(schema: JsonSchema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

/** The keywords by which `narrow` allows a value that `wide` does not. */
function overreach(narrow: JsonSchema, wide: JsonSchema): string[] {
  const bound = (schema: JsonSchema, key: string, none: number): number => Number(schema[key] ?? none);
  const allowed = valuesOf(wide);
  const fitsType =
    !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
  return [
    ...(fitsType ? [] : ['type']),
    ...(!allowed || valuesOf(narrow)?.every((value) => allowed.includes(value)) ? [] : ['set of values']),
    ...LOWER_BOUNDS.filter((key) => bound(narrow, key, -Infinity) < bound(wide, key, -Infinity)),
    ...UPPER_BOUNDS.filter((key) => bound(narrow, key, Infinity) > bound(wide, key, Infinity)),
    ...RULES.filter((key) => key in wide && wide[key] !== 'int64' && wide[key] !== narrow[key]),
  ];
}

function asSchema(value: unknown): JsonSchema {
  return typeof value === 'object' && value !== null ? (value as JsonSchema) : {};
}

function plainChanges(old: JsonSchema, now: JsonSchema, where: string, comparison: Comparison): string[] {
  const isRequest = comparison.direction === 'request';
  const [narrow, wide] = isRequest ? [old, now] : [now, old];
  const unknown = Object.keys({ ...old, ...now }).filter(
    (key) => !UNDERSTOOD.has(key) && !isDeepStrictEqual(old[key], now[key]),
  );
  const isGone = (name: string): boolean =>
    name in (old.properties ?? {}) && !(name in (now.properties ?? {}));
  const isNowClosed = isRequest && now.additionalProperties === false && old.additionalProperties !== false;
  return [
    ...[...overreach(narrow, wide), ...unknown].map((key) => `${where}: its ${key} changed`),
    ...(isNowClosed ? [`${where}: no longer takes other fields`] : []),
    ...(wide.required ?? [])
      .filter((name) => !narrow.required?.includes(name) && !isGone(name))
      .map((name) => `${where}.${name}: ${isRequest ? 'is now required' : 'may now be absent'}`),
    ...Object.entries(old.properties ?? {}).flatMap(([name, schema]) =>
      isGone(name)
        ? [`${where}.${name}: was removed`]
        : schemaChanges(asSchema(schema), asSchema(now.properties?.[name]), `${where}.${name}`, comparison),
    ),
    ...NESTED.filter((key) => narrow[key] !== false && typeof wide[key] === 'object').flatMap((key) =>
      schemaChanges(asSchema(old[key]), asSchema(now[key]), `${where}[]`, comparison),
    ),
  ];
}

/** The changes from `before` to `after` that would break a caller, each as a sentence. */
export function schemaChanges(
  before: JsonSchema,
  after: JsonSchema,
  where: string,
  comparison: Comparison,
): string[] {
  const olds = branchesOf(before, comparison.before);
  const nows = branchesOf(after, comparison.after);
  const changes = (old: JsonSchema, now: JsonSchema): string[] => plainChanges(old, now, where, comparison);
  const least = (options: string[][]): string[] => options.reduce((a, b) => (b.length < a.length ? b : a));
  const alike = (branch: JsonSchema, others: JsonSchema[]): JsonSchema[] => {
    const same = others.filter((other) => other.type === branch.type);
    return same.length > 0 ? same : others;
  };
  const survives = (old: JsonSchema): string[] => least(alike(old, nows).map((now) => changes(old, now)));
  if (comparison.direction === 'request') return [...new Set(olds.flatMap(survives))];

  // Readers tolerate new titles and action types, so a reply may gain a kind of object, though not lose one.
  const objects = olds.filter((old) => old.type === 'object');
  const others = nows.filter((now) => now.type !== 'object' || objects.length === 0);
  const wasKnown = (now: JsonSchema): string[] => least(alike(now, olds).map((old) => changes(old, now)));
  return [...new Set([...objects.flatMap(survives), ...others.flatMap(wasKnown)])];
}
