import { hash } from 'node:crypto';
import { CODES } from '@banca/contracts/codes';
import { gatewayList } from '@banca/contracts/documents/route-lists';
import type { Route } from '@banca/contracts/route';
import { describeIssues } from '@banca/contracts/values';
import { VERSION } from '@banca/runtime/assets';
import type { LoadedTitle, TitleDefinition } from '@banca/sdk/definition';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { z } from 'zod';

/** Each would share a schema, a role or a setting with something of Banca's or PostgreSQL's. */
const RESERVED_IDS = /^(gateway|seed|wallet|auditor|public|information-schema|pg-.*)$/;

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const objectSchema = z.instanceof(z.ZodObject, { error: 'must be a z.object' });

/** With the longest database name, a longer id would give a role name that PostgreSQL cuts short. */
export const titleId = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,21}$/, 'must be a lower-case letter, then up to 21 letters, digits or hyphens')
  .refine((id) => !RESERVED_IDS.test(id), "is a name of Banca's own");

const declaration = z
  .object({
    id: titleId,
    name: z.string().min(1),
    port: z.int().min(1).max(65_535).optional(),
    rules: z.object({
      betSchema: objectSchema,
      streams: z.array(z.unknown()),
      readMaths: method,
      price: method,
      open: method,
      payout: method,
      view: method,
    }),
    study: z.object({ parSheet: method, player: method }),
    maths: z.array(z.unknown()).min(1),
    describe: method.optional(),
    server: method.optional(),
    api: z.object({
      exampleBet: z.object({}),
      result: objectSchema,
      refusals: z
        .record(
          z.string().regex(/^[A-Z][A-Z0-9_]*$/),
          z.object({ status: z.int().min(400).max(499), meaning: z.string() }),
        )
        .refine(
          (own) => !Object.keys(own).some((code) => code in CODES),
          "must not declare Banca's own codes",
        )
        .optional(),
    }),
  })
  .refine((title) => title.describe ?? title.server, { path: ['describe'], message: 'must be a function' });

/** Whatever the parameters are called, and with the title's id for its `game`. */
function shapeOf({ method, path }: Route, id: string): string {
  return `${method} ${path.replace(`/v1/games/${id}/`, '/v1/games/{game}/').replace(/\{\w+\}/g, '{}')}`;
}

/** A title's routes stay under its own path, and shadow none of Banca's. */
export function checkRoutes({ id, api }: TitleDefinition): void {
  const platform = Object.values(gatewayList([])).flatMap((routes) => Object.values(routes));
  for (const [name, { gateway }] of Object.entries(api.routes ?? {})) {
    if (!gateway) continue;
    const shape = shapeOf(gateway, id);
    const fault = [
      !gateway.path.startsWith(`/v1/games/${id}/`) && `its path must start with /v1/games/${id}/`,
      !/^\w+ \/v1\/games\/\{\}\/\w/.test(shape) && 'its path must go on with a fixed word',
      platform.some((route) => shapeOf(route, id) === shape) && 'Banca has this route already',
      gateway.caller === 'service' && 'its caller must be anyone, player or operator',
      gateway.caller === 'operator' && !gateway.permission && "an operator's route needs a permission",
    ].find(Boolean);
    if (fault) throw new Error(`api.routes.${name}.gateway: ${fault}`);
  }
}

/** The range goes first: a title written for another Banca may well have another shape. */
export function checkDeclaration(value: unknown): TitleDefinition {
  const range = z.object({ banca: z.string() }).safeParse(value).data?.banca;
  if (range === undefined) throw new Error("its default export must be defineTitle({ banca: '^1.1.0', … })");
  if (!validRange(range))
    throw new Error(`banca: "${range}" is not a range of versions, such as ^${VERSION}`);
  if (!satisfies(VERSION, range, { includePrerelease: true }))
    throw new Error(`it works with Banca ${range}, and this is Banca ${VERSION}`);
  const { error } = declaration.safeParse(value);
  if (error) throw new Error(describeIssues(error, 'title'));
  return value as TitleDefinition;
}

/** From the id alone, so that every process agrees on it whichever titles it was given. */
export function defaultPortOf(id: string): number {
  return 8100 + (hash('sha256', id, 'buffer').readUInt32BE() % 900);
}

/** What one title would take from another, if anything. */
export function clashOf(title: LoadedTitle, other: LoadedTitle): string | undefined {
  const owner = `the title in ${other.folder}`;
  if (title.id === other.id) return `its id "${title.id}" is taken by ${owner}`;
  if (title.port === other.port) return `its port ${title.port} is taken by ${owner}; declare another`;
  for (const [code, { status }] of Object.entries(title.api.refusals ?? {})) {
    const theirs = other.api.refusals?.[code]?.status ?? status;
    if (theirs !== status) return `its code ${code} has status ${status}, but ${theirs} in ${owner}`;
  }
  return undefined;
}
