import { z } from 'zod';
import { fitting, mathsList, withdrawal } from '../maths.ts';
import { publication } from '../operations.ts';
import { dryRunQuery, MATHS_TIMEOUT_MS, MAX_FILE_BYTES, type Route, SHEET_TYPES } from '../route.ts';
import { slug } from '../values.ts';
import { gameParams } from './public.ts';

const listing = {
  method: 'GET',
  summary: 'Every version of the maths that the operator has had, with its file, and their history',
  reply: mathsList,
} as const;

const publishing = {
  method: 'POST',
  query: dryRunQuery,
  bodyLimitBytes: MAX_FILE_BYTES,
} as const;

const withdrawing = {
  method: 'DELETE',
  summary: 'Take one variant, such as a case, off sale. Its open and old rounds are untouched',
  reply: withdrawal,
} as const;

const ofOperator = { caller: 'operator', permission: 'maths', params: gameParams } as const;

export const MATHS_ROUTES = {
  listMaths: { ...listing, ...ofOperator, path: '/v1/games/{game}/maths', refusals: ['UNKNOWN_GAME'] },
  publishMaths: {
    ...publishing,
    ...ofOperator,
    path: '/v1/games/{game}/maths',
    summary: "Publish a title's maths from a file; a dry run only says what would happen",
    description: 'The file is JSON or, for a title that reads spreadsheets, CSV or .xlsx.',
    uploadTypes: SHEET_TYPES,
    documentedBody: z.looseObject({}).describe("In the title's own format"),
    reply: publication.extend({
      file: z.looseObject({}).describe('The file as it was read'),
      fitting: fitting.optional(),
    }),
    refusals: ['UNKNOWN_GAME', 'INVALID_FILE', 'INVALID_MATHS'],
  },
  withdrawMaths: {
    ...withdrawing,
    ...ofOperator,
    path: '/v1/games/{game}/maths/{variant}',
    params: gameParams.extend({ variant: slug }),
    refusals: ['UNKNOWN_GAME', 'NOT_FOUND', 'LAST_ON_SALE'],
  },
} as const satisfies Record<string, Route>;

const ofService = { caller: 'service', path: '/v1/maths', timeoutMs: MATHS_TIMEOUT_MS } as const;

export const TITLE_MATHS_ROUTES = {
  listMaths: { ...listing, ...ofService },
  publishMaths: {
    ...publishing,
    ...ofService,
    summary: 'Publish a maths file; a dry run only says what would happen',
    refusals: ['INVALID_MATHS'],
    body: z.looseObject({}).describe("In the title's own format"),
    reply: publication,
  },
  withdrawMaths: {
    ...withdrawing,
    ...ofService,
    path: '/v1/maths/{variant}',
    params: z.object({ variant: slug }),
    refusals: ['NOT_FOUND', 'LAST_ON_SALE'],
  },
} as const satisfies Record<string, Route>;
