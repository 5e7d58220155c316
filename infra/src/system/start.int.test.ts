import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readIfThere } from '@banca/local/lock';
import { livePid } from '@banca/local/processes';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { Operator, Player } from './client.ts';
import { launch, whenReady } from './launch.ts';
import { until } from './listener.ts';
import { cleanEnv } from './stack.ts';
import { SERVICES } from './titles.ts';

const BET = { game: 'flip', caseId: 'feira', stakeCents: 200 };
const banca = (...args) => launch([process.execPath, inject('bundle'), ...args], { env: cleanEnv() });

const PID_FILES = {
  kafka: 'kafka/kafka.pid',
  postgres: 'postgres/postgres.pid',
  ...Object.fromEntries(SERVICES.map((service) => [service, `pids/${service}.pid`])),
};

const ALTERATIONS = {
  roll: ({ result }) => {
    result.roll = (result.roll + 1) % 100_000;
  },
  item: ({ result }) => {
    result.item.name += ' de ouro';
  },
  amount: (round) => {
    round.winCents += 1;
  },
};

describe.each([
  ['banca start', []],
  ['banca start --kafka', ['--kafka']],
])('%s', (_, flags) => {
  const dir = mkdtempSync(join(tmpdir(), 'banca-start-'));
  const start = (port = 0) => banca('start', ...flags, '--port', String(port), '--data', dir);
  const isCluster = flags.length > 0;
  let running;
  let address;
  let player;
  let round;

  /** None for a server in a container. A file is gone for a moment while its process starts again. */
  const children = () =>
    Object.fromEntries(Object.entries(PID_FILES).map(([name, path]) => [name, readIfThere(join(dir, path))]));
  const aliveOf = (identities) => Object.keys(identities).filter((name) => livePid(identities[name]));

  afterAll(async () => {
    await running?.stop();
    rmSync(dir, { recursive: true, force: true });
  });

  test('prints its address, and plays and pays a round', async () => {
    running = start();
    address = await whenReady(running);
    player = await new Operator(address).player(1000);
    round = await player.bet(BET);
    expect(round).toMatchObject({ status: 'settled', winCents: round.result.item.valueCents });
    expect(await player.balance()).toMatchObject({ balanceCents: 800 + round.winCents, reservedCents: 0 });
  });

  test('keeps a second start out of its data folder', async () => {
    const { code, stderr } = await start().ended;
    expect([code, stderr]).toEqual([2, `banca: ${dir} is in use by process ${running.process.pid}\n`]);
  });

  test('stops on SIGINT, leaves no process, and has logged the round', async () => {
    const before = children();
    expect(aliveOf(before)).toEqual(expect.arrayContaining(isCluster ? SERVICES : []));
    expect((await running.stop('SIGINT')).code).toBe(0);
    expect(aliveOf(before)).toEqual([]);

    const linesOf = (file) =>
      readFileSync(join(dir, file), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    expect(linesOf(isCluster ? 'logs/wallet.log' : 'sandbox.log')).toContainEqual(
      expect.objectContaining({ service: 'wallet', msg: 'round settled', roundId: round.roundId }),
    );
    if (!isCluster) return;
    const lastLines = SERVICES.map((service) => linesOf(`logs/${service}.log`).at(-1));
    expect(lastLines.map(({ msg }) => msg)).toEqual(SERVICES.map(() => 'stopped'));
    expect(new Set(lastLines.map(({ pid }) => pid)).size).toBe(SERVICES.length);
  });

  test('names a port that is taken', async ({ onTestFinished }) => {
    const squatter = createServer();
    onTestFinished(() => squatter.close());
    await new Promise((resolve) => squatter.listen(0, '127.0.0.1', resolve));
    const { port } = squatter.address();
    const { code, stderr } = await start(port).ended;
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`^banca: cannot listen on 127.0.0.1.*${port}`));
  });

  test('has the key, the session, the round and the money after a restart', async () => {
    running = start();
    const again = await whenReady(running);
    expect(again.operatorKey).toBe(address.operatorKey);
    player = new Player(again.url, player.playerId, player.session);
    expect(await player.round(round.roundId)).toEqual(round);
    expect((await player.balance()).balanceCents).toBe(800 + round.winCents);
    expect((await player.bet(BET)).fairness).toEqual({ ...round.fairness, nonce: round.fairness.nonce + 1 });
  });

  test('gives a record after a rotation, which banca verify accepts unless it is altered', async () => {
    expect((await player.send('GET', `/v1/rounds/${round.roundId}/verification`)).status).toBe(409);
    await player.rotate();
    const record = await player.record(round.roundId);
    const exitCodes = {};
    for (const [name, alter] of Object.entries({ nothing: () => {}, ...ALTERATIONS })) {
      const copy = structuredClone(record);
      alter(copy.round);
      writeFileSync(join(dir, 'record.json'), JSON.stringify(copy));
      exitCodes[name] = (await banca('verify', join(dir, 'record.json')).ended).code;
    }
    expect(exitCodes).toEqual({ nothing: 0, roll: 1, item: 1, amount: 1 });
  });

  if (!isCluster) {
    test('stops gracefully when its terminal closes', async () => {
      expect((await running.stop('SIGHUP')).code).toBe(0);
    });
    return;
  }

  test('reports a broker that exits, starts it again, and plays on', async () => {
    const { kafka } = children();
    if (kafka) process.kill(livePid(kafka), 'SIGKILL');
    else execFileSync('docker', ['kill', `banca-${readFileSync(join(dir, 'kafka/volume'), 'utf8')}-kafka`]);
    const [said] = await once(running.process.stderr, 'data');
    expect(said).toMatch(/^Kafka ended \(.+\) and is starting again/);
    await until(async () => (await player.send('POST', '/v1/rounds', BET, 'after-kafka')).status === 200);
  });

  test('starts a service again when it dies', async () => {
    const { seed } = children();
    process.kill(livePid(seed), 'SIGKILL');
    await until(() => ![undefined, Number.parseInt(seed, 10)].includes(livePid(children().seed)));
    await until(async () => (await player.send('GET', '/v1/seed')).status === 200);
  });

  test('leaves no process behind when it is itself killed', async () => {
    const before = children();
    expect(aliveOf(before)).toEqual(expect.arrayContaining(SERVICES));
    await running.stop('SIGKILL');
    await until(() => aliveOf(before).length === 0);
  });
});
