import { expect, test } from 'vitest';
import { createLogger } from './log.ts';
import { createShell } from './shell.ts';

function startShell({ takesWrites = true, ownGroup }) {
  let nowMs = 0;
  let subscriber;
  const shell = createShell({
    name: 'wallet',
    titles: [],
    env: { BANCA_SERVICE_KEY: 'k'.repeat(40) },
    log: createLogger('test', 'silent'),
    now: () => new Date(nowMs).toISOString(),
    bus: {
      publish: async () => {},
      subscribe(given) {
        subscriber = given;
        return { ready: () => true };
      },
    },
    db: {
      read: async () => [],
      checkWritable: async () => {
        if (!takesWrites) throw new Error('read-only');
      },
    },
  });
  shell.consume({ topics: ['round.settled'], ownGroup, wants: () => false });
  shell.start();
  return {
    hear(atMs, sentAt) {
      nowMs = atMs;
      const value = Buffer.from('{"schemaVersion":1}');
      return subscriber.handle([{ topic: 'round.settled', key: null, value, position: '0:0', sentAt }]);
    },
    async readiness() {
      const reply = await shell.http.inject('/readyz');
      return [reply.statusCode, reply.json().failing];
    },
  };
}

test.for([
  [true, 200, []],
  [false, 503, ['database']],
])(
  'with a database that answers reads and takes writes (%s), /readyz says %i',
  async ([takesWrites, status, failing]) => {
    expect(await startShell({ takesWrites }).readiness()).toEqual([status, failing]);
  },
);

test.for([
  ['its own', 503, ['bus'], 'own'],
  ['a shared', 200, [], undefined],
])('while it is behind in %s group, /readyz says %i', async ([, status, failing, ownGroup]) => {
  const { hear, readiness } = startShell({ ownGroup });
  await hear(3000, 0);
  await hear(6000, 2000);
  expect(await readiness()).toEqual([status, failing]);
  await hear(7000, 6900);
  expect(await readiness()).toEqual([200, []]);
});
