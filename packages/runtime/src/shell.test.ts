import { expect, test } from 'vitest';
import { createLogger } from './log.ts';
import { createShell } from './shell.ts';

test.for([
  [true, 200, []],
  [false, 503, ['database']],
])(
  'with a database that answers reads and takes writes (%s), /readyz says %i',
  async ([takesWrites, status, failing]) => {
    const shell = createShell({
      name: 'wallet',
      titles: [],
      env: { BANCA_SERVICE_KEY: 'k'.repeat(40) },
      log: createLogger('test', 'silent'),
      bus: { subscribe: () => ({ ready: () => true }) },
      db: {
        read: async () => [],
        checkWritable: async () => {
          if (!takesWrites) throw new Error('read-only');
        },
      },
    });
    shell.consume({ topics: ['stake.requested'] });
    shell.start();
    const reply = await shell.http.inject('/readyz');
    expect([reply.statusCode, reply.json().failing]).toEqual([status, failing]);
  },
);
