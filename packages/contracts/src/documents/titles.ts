import { z } from 'zod';
import { gameInfo } from '../catalogue.ts';
import type { TitleContract } from '../title-api.ts';

/** A title with every schema that the documents give it. Each is a copy, since two titles may share one. */
export interface DocumentedTitle extends TitleContract {
  bet: z.ZodObject;
  result: z.ZodObject;
  info: z.ZodObject;
  /** What is known of a round once its `game` is. */
  round: z.ZodObject;
  actions: Record<string, z.ZodType>;
}

function copyOf<Schema extends z.ZodType>(schema: Schema): Schema {
  const copy = schema.clone(schema.def);
  return schema.description ? copy.describe(schema.description) : copy;
}

export function documented(title: TitleContract): DocumentedTitle {
  const { id, rules, api } = title;
  const result = copyOf(api.result);
  const actions = api.actions ?? (rules.choices ? { any: z.looseObject({ type: z.string() }) } : {});
  return {
    ...title,
    bet: copyOf(rules.betSchema as z.ZodObject),
    result,
    info: copyOf(api.info ?? gameInfo),
    round: z.object({ game: z.literal(id), result: result.nullable() }),
    actions: Object.fromEntries(Object.entries(actions).map(([type, schema]) => [type, copyOf(schema)])),
  };
}
