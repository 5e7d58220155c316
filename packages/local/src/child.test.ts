import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { defineChild, endLeftover } from './child.ts';
import { tryLock } from './lock.ts';
import { identityOf } from './processes.ts';

const dir = mkdtempSync(join(tmpdir(), 'banca-child-'));
afterAll(() => rmSync(dir, { recursive: true }));

const specOf = (name, script) => ({
  name,
  program: '/bin/sh',
  args: ['-c', script],
  logFile: join(dir, `${name}.log`),
  pidFile: join(dir, `${name}.pid`),
  isReady: async (output) => (await output()).includes('up'),
});
const SERVER = 'echo up; exec sleep 60';

test('a process that ends before it is ready is reported with its last words', async () => {
  const child = defineChild(specOf('broken', 'echo no such setting; exit 3'));
  await expect(child.restart()).rejects.toThrow(/broken ended \(exit code 3\).*\nno such setting/);
});

test('only a death that nobody asked for is reported', async () => {
  const onDeath = vi.fn();
  const child = defineChild(specOf('mortal', SERVER));
  child.onDeath(onDeath);
  await child.restart();
  await child.kill();
  await child.restart();
  child.signal('SIGSTOP');
  await child.stop();
  await child.restart();
  child.signal('SIGHUP');
  await vi.waitUntil(() => onDeath.mock.calls.length > 0, { timeout: 30_000 });
  expect(onDeath.mock.calls).toEqual([[`SIGHUP; see ${child.logFile}`]]);
});

test('a child does not outlive a kill -9 of its parent', async () => {
  const program = `
    const { defineChild } = await import(${JSON.stringify(join(import.meta.dirname, 'child.ts'))});
    const child = defineChild({ ...${JSON.stringify(specOf('orphan', SERVER))}, isReady: async () => true });
    await child.restart();
    process.stdout.write(String(child.pid));`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program]);
  const pid = Number(String((await once(parent.stdout, 'data'))[0]));
  expect(identityOf(pid)).toBeDefined();
  parent.kill('SIGKILL');
  await expect.poll(() => identityOf(pid), { timeout: 30_000 }).toBeUndefined();
});

test('a leftover is ended, but not a later process that has its id', async () => {
  const sleeper = spawn('sleep', ['60']);
  onTestFinished(() => void sleeper.kill());
  const pidFile = join(dir, 'leftover.pid');
  writeFileSync(pidFile, `${sleeper.pid} 1`);
  await endLeftover(pidFile);
  expect(identityOf(sleeper.pid)).toBeDefined();
  writeFileSync(pidFile, identityOf(sleeper.pid));
  await endLeftover(pidFile);
  expect(identityOf(sleeper.pid)).toBeUndefined();
});

test("a lock names its live holder, and a dead holder's is taken over", () => {
  const file = join(dir, 'lock');
  writeFileSync(file, `${process.pid} 1`);
  const release = tryLock(file);
  expect(tryLock(file)).toBe(process.pid);
  release();
  expect(tryLock(file)).toBeTypeOf('function');
});

test('on Windows, which has no ps, a lock holds, and a pid file alone ends no process', async () => {
  const stranger = spawn('/bin/sh', ['-c', SERVER]);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.stubEnv('PATH', '');
  onTestFinished(() => {
    stranger.kill();
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const file = join(dir, 'windows.lock');
  writeFileSync(file, identityOf(stranger.pid) ?? '');
  expect(tryLock(file)).toBe(stranger.pid);

  writeFileSync(join(dir, 'windows.pid'), identityOf(stranger.pid));
  await endLeftover(join(dir, 'windows.pid'));
  expect(tryLock(file)).toBe(stranger.pid);
  stranger.kill();
  await once(stranger, 'exit');
  expect(tryLock(file)).toBeTypeOf('function');
});
