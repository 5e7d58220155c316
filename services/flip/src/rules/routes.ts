import {
  dryRunQuery,
  fitting,
  MAX_FILE_BYTES,
  publication,
  SHEET_TYPES,
  slug,
  type TitleRoute,
  withdrawal,
  z,
} from 'banca/sdk';
import { caseFile } from './schemas.ts';

const publishing = {
  method: 'POST',
  query: dryRunQuery,
  documentedBody: caseFile,
  bodyLimitBytes: MAX_FILE_BYTES,
} as const;

const withdrawing = {
  method: 'DELETE',
  summary: 'Take a case off sale. Its open and old rounds are untouched',
  refusals: ['NOT_FOUND', 'LAST_ON_SALE'],
  params: z.object({ caseId: slug }),
  reply: withdrawal,
} as const;

export const ROUTES = {
  publishCase: {
    service: {
      ...publishing,
      path: '/v1/cases',
      caller: 'service',
      summary: 'Publish a case, or a new version of one',
      refusals: ['INVALID_MATHS'],
      body: z.looseObject({}),
      reply: publication,
    },
    gateway: {
      ...publishing,
      path: '/v1/games/flip/cases',
      caller: 'operator',
      permission: 'maths',
      summary: 'Publish a FLIP case from JSON, CSV or .xlsx; a dry run only says what would happen',
      refusals: ['INVALID_FILE', 'INVALID_MATHS'],
      uploadTypes: SHEET_TYPES,
      reply: publication.extend({
        file: caseFile.describe('The case as it was read'),
        fitting: fitting.optional(),
      }),
    },
  },
  withdrawCase: {
    service: { ...withdrawing, path: '/v1/cases/{caseId}', caller: 'service' },
    gateway: {
      ...withdrawing,
      path: '/v1/games/flip/cases/{caseId}',
      caller: 'operator',
      permission: 'maths',
    },
  },
} as const satisfies Record<string, TitleRoute>;
