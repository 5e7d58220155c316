import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import SwaggerParser from '@apidevtools/swagger-parser';
import { queryOnce } from '@banca/local/postgres';
import { assetPath } from '@banca/runtime/assets';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { Operator, Player } from './client.ts';
import { launch, whenReady } from './launch.ts';
import { cleanEnv, freshDeployment } from './stack.ts';

// Nothing of Banca's is installed here, so the title's `banca/sdk` can only be the running one.
const cwd = mkdtempSync(join(tmpdir(), 'banca-outside-'));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

const banca = (args, env = {}) =>
  launch([process.execPath, inject('bundle'), ...args], { cwd, env: { ...cleanEnv(), ...env } });

function copyOfCoin(folder, [file, from, to] = ['index', '', '']) {
  cpSync(assetPath('infra/titles/coin'), join(cwd, folder), { recursive: true });
  const path = join(cwd, folder, `src/${file}.ts`);
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  return `./${folder}`;
}
const coin = copyOfCoin('coin');

describe('a title from outside, as its own service on Kafka', () => {
  let start, running, deployment, operator, player, round;
  const bet = { game: 'coin', stakeCents: 100 };

  beforeAll(async () => {
    deployment = await freshDeployment();
    start = banca(['start', '--kafka', '--port', '0'], { ...deployment, BANCA_TITLES: coin });
    running = await whenReady(start);
    operator = new Operator(running);
    player = await operator.player(1000);
  });
  afterAll(() => start?.stop());

  test('plays, with its own table, route and refusal code', async () => {
    const tosses = () => player.send('GET', '/v1/games/coin/tosses');
    expect((await tosses()).body).toMatchObject({ status: 404, detail: 'no coin was tossed yet' });
    expect(await player.send('POST', '/v1/rounds', { ...bet, stakeCents: 50 })).toMatchObject({
      status: 409,
      body: { code: 'ONE_REAL_ONLY', title: 'A toss costs one real' },
    });
    round = await player.play(bet);
    expect(round).toMatchObject({ status: 'settled', winCents: round.result.heads ? 190 : 0 });
    expect((await tosses()).body).toEqual({ tosses: 1 });
    const kept = "select 1 / count(*) from coin.migrations where folder = 'services/coin/migrations'";
    await queryOnce(deployment.DATABASE_URL, kept);
  });

  test('is in the catalogue, the history, the report and the API documents, and its art is served', async () => {
    expect((await player.send('GET', '/v1/games')).body.games.at(-1)).toMatchObject({
      game: 'coin',
      rtp: 0.95,
    });
    expect((await player.send('GET', '/v1/rounds?status=settled')).body.rounds).toMatchObject([
      { roundId: round.roundId, result: round.result },
    ]);
    const { totals } = (await operator.send('GET', '/v1/reports/daily')).body;
    expect(totals.find(({ game }) => game === 'coin')).toMatchObject({
      rounds: 1,
      theoreticalRtp: { low: 0.95, high: 0.95 },
    });
    const served = async (path) => (await fetch(running.url + path)).json();
    const document = await SwaggerParser.validate(await served('/openapi.json'));
    expect(document.paths['/v1/rounds'].post.responses[409].description).toContain('ONE_REAL_ONLY');
    expect(document.paths).toHaveProperty(['/v1/games/coin/tosses']);
    expect((await served('/openapi/coin.json')).paths).toHaveProperty(['/v1/tosses']);
    expect(await (await fetch(`${running.url}/art/covers/coin.svg`)).text()).toContain('gold');
  });

  test('gives a free round, once, and a demo', async () => {
    const terms = { ...bet, count: 1, expiresAt: '2099-01-01T00:00:00Z' };
    const { grantId } = (await operator.send('POST', '/v1/players/gil/grants', terms)).body;
    const gil = await operator.player(0, 'gil');
    const { wageredCents, winCents, balanceCents } = await gil.play({ ...bet, grantId });
    expect([wageredCents, balanceCents]).toEqual([0, winCents]);
    expect((await gil.send('POST', '/v1/rounds', { ...bet, grantId })).body.code).toBe('GRANT_USED_UP');
    const { body: session } = await operator.send('POST', '/v1/sessions', { mode: 'demo' });
    const demo = await new Player(running.url, 'demo', session).play(bet);
    expect(demo.balanceCents).toBe(99_900 + demo.winCents);
  });

  test('has no screen, so a session for it has no launch link', async () => {
    const linkFor = async (game) =>
      (await operator.send('POST', '/v1/sessions', { playerId: 'ana', game })).body.launchUrl;
    expect([await linkFor('coin'), await linkFor('flip')]).toEqual([
      null,
      expect.stringContaining('#/launch'),
    ]);
  });

  test('takes new maths from banca publish, which need not load it', async () => {
    const publish = (payCents) => {
      writeFileSync(join(cwd, 'maths.json'), JSON.stringify({ payCents }));
      const args = ['publish', 'coin', 'maths.json', '--url', running.url];
      return banca(args, { BANCA_OPERATOR_KEY: running.operatorKey }).ended;
    };
    expect(await publish(200)).toMatchObject({ code: 1, stderr: expect.stringContaining('from 1 to 199') });
    expect(await publish(180)).toMatchObject({ code: 0, stdout: expect.stringContaining('RTP      90%') });
    expect((await player.send('GET', '/v1/games/coin')).body.rtp).toBe(0.9);
  });

  test.for([
    ['flip', 'docs/examples/flip-case.csv'],
    ['cyber-sampa', 'services/cyber-sampa/maths/cyber-sampa.json'],
    ['besouro-turbo', 'docs/examples/besouro-turbo-table.csv'],
  ])('the same route publishes for %s', async ([game, file]) => {
    const reply = await fetch(`${running.url}/v1/games/${game}/maths`, {
      method: 'POST',
      headers: { authorization: `Bearer ${running.operatorKey}`, 'content-type': 'text/csv' },
      body: readFileSync(assetPath(file)),
    });
    const { mathVersion } = await reply.json();
    const [logged] = (await operator.send('GET', '/v1/operator-log?limit=1')).body.entries;
    expect([logged.subject.split('/')[0], Object.values(logged.after)]).toEqual([game, [mathVersion]]);
  });

  test('its round verifies offline, and the audit passes', async () => {
    await player.rotate();
    const { body } = await player.send('GET', `/v1/rounds/${round.roundId}/verification`);
    writeFileSync(join(cwd, 'record.json'), JSON.stringify(body));
    for (const args of [['verify', 'record.json'], ['audit']])
      expect(await banca([...args, '--title', coin]).ended).toMatchObject({ code: 0 });
  });
});

describe('loading', () => {
  test('finds an installed package by its name', async () => {
    copyOfCoin('node_modules/@studio/coin');
    const { stdout } = await banca(['secrets', '--title', '@studio/coin']).ended;
    expect(stdout).toContain('BANCA_COIN_DB_PASSWORD=');
  });

  test.for([
    ['a missing folder', () => ['./nowhere'], 'title ./nowhere: there is no folder'],
    ['a file', () => [`${coin}/src/index.ts`], "name the title's folder"],
    [
      'a wrong range',
      () => [copyOfCoin('a', ['index', '^1.1.0', '^9'])],
      'it works with Banca ^9, and this is',
    ],
    ['a shipped id', () => [copyOfCoin('b', ['rules', "'coin'", "'flip'"])], 'its id "flip" is taken'],
    [
      "a service's id",
      () => [copyOfCoin('c', ['rules', "'coin'", "'wallet'"])],
      "id: is a name of Banca's own",
    ],
    ['one id twice', () => [coin, copyOfCoin('d')], 'title ./d: its id "coin" is taken by the title in'],
    [
      'a route outside its own path',
      () => [copyOfCoin('e', ['routes', 'coin/tosses', 'other/x'])],
      'must start with',
    ],
    [
      "a route of Banca's",
      () => [copyOfCoin('g', ['routes', /'GET'(.*)coin.tosses/s, "'PUT'$1coin/switch"])],
      'Banca has this route',
    ],
    ['a syntax error', () => [copyOfCoin('f', ['rules', 'const bet =', 'const ='])], 'rules.ts:3:'],
  ])('refuses %s, and names the cause', async ([, sources, cause]) => {
    const ended = await banca(['start', '--port', '0', ...sources().flatMap((source) => ['--title', source])])
      .ended;
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  });
});
