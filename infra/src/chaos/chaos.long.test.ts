import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, inject, test } from 'vitest';
import '../system/provided.ts';
import type { Fault } from './plan.ts';
import { runChaos } from './run.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'banca-chaos-'));
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test('kills, a freeze and a rewind to offset zero leave the ledger as clients were told', async () => {
  const faults: Fault[] = [
    { kind: 'kill', target: 'wallet' },
    { kind: 'kill', target: 'postgres' },
    { kind: 'freeze', target: 'besouro-turbo' },
    { kind: 'kill', target: 'kafka' },
  ];
  const entry = inject('bundle');
  const report = await runChaos({ seed: 'short', rounds: 600, players: 40, faults, dataDir, entry });
  expect(report.problems).toEqual([]);
  expect(report.faults).toMatchObject(faults);
  expect(report.rounds).toBeGreaterThanOrEqual(600);
  expect(report.rewoundRecords).toBeGreaterThan(5 * report.rounds);
  expect(report.audit).toMatchObject({
    outcome: 'passed',
    rounds: report.rounds,
    openRounds: 0,
    heldCents: 0,
  });

  // The folder is now that of a stopped `start --kafka`, so the command starts its database.
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [entry, 'audit', '--data', dataDir, '--json'],
    {
      env: { ...process.env, BANCA_SEED_KEY: '', BANCA_SERVERS: '' },
    },
  );
  expect(JSON.parse(stdout)).toEqual({ ...report.audit, source: 'kafka', seconds: expect.any(Number) });
});
