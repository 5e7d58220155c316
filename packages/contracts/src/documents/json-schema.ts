import { z } from 'zod';
import { gameInfo } from '../catalogue.ts';
import { action, round } from '../round.ts';
import { launchUrl } from '../routes/public.ts';
import { TOPICS } from '../topics.ts';
import { amountCents, clientSeed, hex256, playerId, slug, uuid } from '../values.ts';
import { namedSchemas } from './names.ts';
import type { DocumentedTitle } from './titles.ts';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

const PREFIX = '#/components/schemas/';

const EXAMPLES = new Map<unknown, string | number>([
  [amountCents, 1000],
  [playerId, 'player-1'],
  [clientSeed, 'my own seed'],
  [slug, 'my-title'],
  [uuid, '3f2b8c1e-5d47-5a90-b6e3-0c9a7d41f825'],
  [hex256, '0123456789abcdef'.repeat(4)],
]);

type Override = (context: { zodSchema: unknown; jsonSchema: JsonSchema }) => void;

/** The shared contracts leave some shapes open, since only a title can check them. A reader wants them spelt out. */
function spellOut(
  titles: readonly DocumentedTitle[],
  refTo: (schema: z.ZodType) => JsonSchema,
  narrowsRounds: boolean,
): Override {
  const each = (pick: (title: DocumentedTitle) => z.ZodType | z.ZodType[]): JsonSchema[] =>
    titles.flatMap(pick).map(refTo);
  const replacements = new Map<unknown, JsonSchema>([
    [round.shape.result, { anyOf: [...each((title) => title.result), { type: 'null' }] }],
    [gameInfo, { anyOf: each((title) => title.info) }],
    [action, { anyOf: each((title) => Object.values(title.actions)) }],
    [TOPICS['round.requested'].schema.shape.bet, { anyOf: each((title) => title.bet) }],
  ]);
  if (titles.every((title) => title.hasScreen)) replacements.set(launchUrl, { type: 'string' });

  return ({ zodSchema, jsonSchema: json }) => {
    const replacement = replacements.get(zodSchema);
    if (replacement) {
      for (const key of Object.keys(json)) if (key !== 'description') delete json[key];
      Object.assign(json, replacement);
    }
    // With a constant `game` in each branch, a generated client narrows on it.
    if (zodSchema === round && narrowsRounds) json.oneOf = each((title) => title.round);
    const informed = titles.find((title) => title.info === zodSchema);
    if (informed)
      json.properties = {
        ...json.properties,
        game: { ...z.toJSONSchema(slug), $schema: undefined, const: informed.id },
      };
  };
}

/** Says the same in terms that tools outside JavaScript understand. */
function makePortable(json: JsonSchema): void {
  const plainText = /^\^\[\^\\p\{Cc\}\\p\{Cs\}\]\{1,(\d+)\}\$$/.exec(json.pattern ?? '');
  if (plainText)
    Object.assign(json, {
      pattern: '^[^\\x00-\\x1f\\x7f-\\x9f]*$',
      minLength: 1,
      maxLength: Number(plainText[1]),
    });
  if (json.format === 'date-time' || json.format === 'date') delete json.pattern;
  // Amounts pass 2^31, which a generated client would take for the limit of a plain integer.
  if (json.type === 'integer' && (json.maximum ?? 0) >= 2 ** 31) json.format = 'int64';
  if (json.maximum === Number.MAX_SAFE_INTEGER) delete json.maximum;
  if (json.minimum === Number.MIN_SAFE_INTEGER) delete json.minimum;
}

function override({ zodSchema, jsonSchema }: { zodSchema: unknown; jsonSchema: JsonSchema }): void {
  makePortable(jsonSchema);
  const example = EXAMPLES.get(zodSchema);
  if (example !== undefined) jsonSchema.examples = [example];
}

/** Each field of a path or query as it is once parsed, so that a number is shown as one. */
export function parametersOf(object: z.ZodObject): { name: string; required: boolean; schema: JsonSchema }[] {
  const { properties = {} } = z.toJSONSchema(object, { io: 'output', unrepresentable: 'any', override });
  const { required = [] } = z.toJSONSchema(object, { io: 'input' });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    schema: schema as JsonSchema,
  }));
}

export interface Schemas {
  /** A reference to a named schema, or any other written out. */
  of(schema: z.ZodType): JsonSchema;
  /** The named schemas that a document refers to, directly or not. */
  usedBy(document: unknown): Record<string, JsonSchema>;
}

/** Converts `unnamed` with the named schemas. All are taken as input, so a reply may always gain a field. */
export function convertSchemas(
  unnamed: readonly z.ZodType[],
  titles: readonly DocumentedTitle[],
  target: 'draft-2020-12' | 'draft-7',
): Schemas {
  const named = namedSchemas(titles);
  const refTo = (schema: z.ZodType): JsonSchema => ({ $ref: PREFIX + named.get(schema) });
  // Only the HTTP documents, which are in the newer draft, are read by client generators.
  const forTitles = spellOut(titles, refTo, target === 'draft-2020-12');
  const ids = new Map([...unnamed.map((schema, index) => [schema, `_${index}`] as const), ...named]);
  const registry = z.registry<{ id: string }>();
  for (const [schema, id] of ids) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, {
    target,
    io: 'input',
    unrepresentable: 'any',
    uri: (id) => PREFIX + id,
    override(context) {
      forTitles(context);
      override(context);
    },
  });

  function written(id: string): JsonSchema {
    const { $schema: _dialect, $id: _id, ...schema } = schemas[id] ?? {};
    return JSON.parse(JSON.stringify(schema), (_key, value: JsonSchema | null) => {
      if (!value?.$ref?.startsWith(`${PREFIX}_`)) return value;
      const { $ref, ...rest } = value;
      return { ...written($ref.slice(PREFIX.length)), ...rest };
    }) as JsonSchema;
  }

  return {
    of: (schema) => (named.has(schema) ? refTo(schema) : written(ids.get(schema) ?? '')),
    usedBy(document) {
      const used = new Map<string, JsonSchema>();
      const visit = (part: unknown): void => {
        for (const [, name = ''] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/(\w+)"/g))
          if (!used.has(name)) visit(used.set(name, written(name)).get(name));
      };
      visit(document);
      return Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1)));
    },
  };
}
