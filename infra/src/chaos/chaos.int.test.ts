import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, inject, test } from 'vitest';
import { Dice } from '../crowd/dice.ts';
import '../system/provided.ts';
import { CLUSTER_FAULTS, type Fault, isService, nameOf, planClusterFaults, planFaults } from './plan.ts';
import { runChaos } from './run.ts';
import { SERVICES } from '../system/titles.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'banca-chaos-'));
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test('the full plan kills every service, the broker and the database, in an order that the seed gives', () => {
  const plan = planFaults(new Dice('plan'), 42);
  const killed = new Set(plan.filter(({ kind }) => kind === 'kill').map(({ target }) => target));
  expect(killed).toEqual(new Set([...SERVICES, 'kafka', 'postgres']));
  expect(planFaults(new Dice('plan'), 42)).toEqual(plan);
});

test("a cluster's hundred faults hold each kind at least twice, and a wrong clock at every service", () => {
  const plan = planClusterFaults(new Dice('plan'), 100);
  const kinds = plan.map((fault) =>
    nameOf(isService(fault.target) ? { ...fault, target: 'service' } : fault),
  );
  for (const kind of CLUSTER_FAULTS)
    expect(kinds.filter((each) => each === kind).length, kind).toBeGreaterThan(1);
  expect(new Set(plan.filter(({ kind }) => kind === 'wrong-clock').map(({ target }) => target))).toEqual(
    new Set(SERVICES),
  );
  expect(planClusterFaults(new Dice('plan'), 1, ['cut:seed:postgres'])).toEqual([
    { kind: 'cut', target: 'seed', peer: 'postgres' },
  ]);
  expect(() => planClusterFaults(new Dice('plan'), 1, ['promote:seed'])).toThrow(
    '"promote:seed" is not a fault',
  );
});

test('kills, a freeze and a rewind to offset zero leave the ledger as clients were told', {
  timeout: 480_000,
}, async () => {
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
