import { dryRunQuery, MAX_FILE_BYTES, publication, type TitleRoute, z } from 'banca/sdk';
import { caseFile } from './schemas.ts';

const publishing = {
  method: 'POST',
  query: dryRunQuery,
  documentedBody: caseFile,
  bodyLimitBytes: MAX_FILE_BYTES,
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
      summary: 'Publish a FLIP case from a JSON or CSV file; a dry run only shows its exact RTP',
      refusals: ['INVALID_FILE', 'INVALID_MATHS'],
      uploadTypes: ['application/json', 'text/csv'],
      reply: publication.extend({ file: caseFile.describe('The case as it was read') }),
    },
  },
} as const satisfies Record<string, TitleRoute>;
