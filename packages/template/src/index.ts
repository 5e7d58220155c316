import { defineTitle, z } from 'banca/sdk';
import file from '../maths/my-title.json' with { type: 'json' };
import { describe } from './rules/describe.ts';
import { info, result } from './rules/schemas.ts';
import { study } from './rules/study.ts';
import { rules } from './rules/title.ts';

export default defineTitle({
  banca: '^1.1.0',
  rules,
  study,
  maths: [file],
  describe,
  api: {
    exampleBet: { stakeCents: 100 },
    result,
    info,
    actions: {
      roll: z.object({ type: z.literal('roll') }).describe('Risks the prize on the next die'),
      'cash-out': z.object({ type: z.literal('cash-out') }).describe('Takes the prize, as expiry does'),
    },
  },
});
