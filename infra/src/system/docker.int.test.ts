import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectEngine } from '@banca/local/docker-engine';
import { startServers } from '@banca/local/servers';
import { beforeAll, expect, test, vi } from 'vitest';
import { startMockDocker } from './docker-mock.ts';

const home = mkdtempSync(join(tmpdir(), 'banca-docker-'));
let docker;

beforeAll(async () => {
  docker = await startMockDocker();
  // Testcontainers would prefer an engine that the user's own settings name.
  for (const name of Object.keys(process.env))
    if (/^(DOCKER|TESTCONTAINERS)_/.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv('HOME', home);
  vi.stubEnv('DOCKER_HOST', docker.url);
  return () => {
    docker.close();
    rmSync(home, { recursive: true });
  };
});

const start = (folder) =>
  startServers(join(home, folder), { DOCKER_HOST: docker.url, BANCA_SERVERS: 'docker' });
const volumeOf = (folder, server) => `banca-${readFileSync(join(home, folder, server, 'volume'), 'utf8')}`;
const containersOf = (folder, server) =>
  docker.containers.filter(({ HostConfig }) => HostConfig.Binds[0]?.startsWith(volumeOf(folder, server)));
const statesOf = (folder) =>
  ['kafka', 'postgres'].map((server) => containersOf(folder, server).map(({ state }) => state));

test("every port is published on loopback, that of Testcontainers' helper too", async () => {
  const { brokers, databaseUrl } = await start('ports');
  const published = docker.containers.map(({ Image, HostConfig }) => [
    /ryuk|kafka|postgres/.exec(Image)[0],
    Object.values(HostConfig.PortBindings).flatMap((all) =>
      all.map((one) => `${one.HostIp}:${one.HostPort}`),
    ),
  ]);
  expect(Object.fromEntries(published)).toEqual({
    ryuk: ['127.0.0.1:0'],
    kafka: [brokers],
    postgres: [new URL(databaseUrl).host],
  });
  expect(containersOf('ports', 'kafka')[0].Env).toContainEqual(
    expect.stringContaining(`KAFKA_ADVERTISED_LISTENERS=PLAINTEXT://${brokers}`),
  );
});

test('a start after a kill stops what was left on its volumes, named or not, and no other folder’s', async () => {
  await start('other');
  await start('killed');
  containersOf('killed', 'postgres')[0].name = 'as-version-1.0.0-left-it';
  await start('killed');
  expect(docker.sharedVolumes).toEqual([]);
  expect(statesOf('killed')).toEqual(Array(2).fill(['stopped', 'running']));
  expect(statesOf('other')).toEqual([['running'], ['running']]);
  expect(containersOf('killed', 'postgres')[1].name).toBe(`${volumeOf('killed', 'postgres')}-postgresql`);
});

test('a stop reaches both servers, with no shell in between', async () => {
  await (await start('stopped')).stop();
  expect(statesOf('stopped')).toEqual([['stopped'], ['stopped']]);
});

test('a broker that exits is reported, and comes back on its port', async () => {
  const servers = await start('mortal');
  const kafka = servers.started.find(({ name }) => name === 'Kafka');
  const death = new Promise((resolve) => kafka.onDeath(resolve));
  containersOf('mortal', 'kafka')[0].state = 'exited';
  expect(await death).toBe('exit code 1');
  await kafka.restart();
  const [first, second] = containersOf('mortal', 'kafka');
  expect([second.state, second.HostConfig]).toEqual(['running', first.HostConfig]);
  await servers.stop();
  expect(statesOf('mortal')).toEqual([['exited', 'stopped'], ['stopped']]);
});

test('an engine on another machine is not used, and the error says why', async () => {
  (await connectEngine()).info.containerRuntime.host = 'elsewhere.invalid';
  vi.resetModules();
  const { usesDocker } = await import('@banca/local/docker');
  expect(await usesDocker({ DOCKER_HOST: docker.url })).toBe(false);
  await expect(usesDocker({ DOCKER_HOST: docker.url, BANCA_SERVERS: 'docker' })).rejects.toThrow(
    "Docker's engine is at elsewhere.invalid",
  );
});
