import { parseArgs } from 'node:util';
import { breakingChanges } from './breaking-changes.ts';
import { currentContracts, hasSnapshot, readSnapshot, writeSnapshot } from './snapshot.ts';

const { values } = parseArgs({ options: { 'allow-breaking': { type: 'boolean' } } });
const current = await currentContracts();
const changes = hasSnapshot() ? breakingChanges(readSnapshot(), current) : [];
for (const change of changes) console.error(change);
if (changes.length > 0 && !values['allow-breaking']) {
  console.error(
    'These changes would break callers, so the snapshot was kept. --allow-breaking replaces it anyway.',
  );
  process.exitCode = 1;
} else {
  console.log(`Wrote ${writeSnapshot(current)}`);
}
