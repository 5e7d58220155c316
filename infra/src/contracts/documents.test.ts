import SwaggerParser from '@apidevtools/swagger-parser';
import { Parser } from '@asyncapi/parser';
import { TOPIC_NAMES, TOPICS } from '@banca/contracts/topics';
import Ajv from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { addOperator } from '../operators/tenants.ts';
import { openFixture, storedVersions } from '../stored-data/fixture.ts';
import { startSystem } from '../stored-data/system.ts';
import { Caller, Player } from '../system/client.ts';
import { until } from '../system/listener.ts';
import { SERVICES } from '../system/titles.ts';

const ajv = new Ajv({ strict: false, validateFormats: false });
const published = [];
let database, story, system;

const served = async (path) => (await fetch(system.url + path)).json();
const faultsOf = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);

// The stored database has rounds of every kind, and offers to answer.
beforeAll(async () => {
  ({ database, story } = await openFixture(storedVersions().at(-1)));
  const delivers = (record) => published.push(record) > 0;
  system = await startSystem({ database, env: story.env, startAt: story.stoppedAt, delivers });
});
afterAll(async () => {
  await system?.stop();
  await database?.close();
});

/** The API routes in the tree that Fastify prints. */
function routesOf(server) {
  const stems = [];
  return server
    .printRoutes({ commonPrefix: false })
    .split('\n')
    .flatMap((line) => {
      const [, indent, part, methods = ''] = /^(.*)[├└]── (\S*)(?: \((.*)\))?$/.exec(line) ?? [];
      if (indent === undefined) return [];
      stems.splice(indent.length / 4, Infinity, part);
      const path = stems.join('').replace(/:(\w+)/g, '{$1}');
      return methods.split(', ').map((method) => `${method} ${path}`);
    })
    .filter((route) => /^(GET|POST|PUT|DELETE) \/(v1\/|healthz|readyz)/.test(route));
}

describe('OpenAPI', () => {
  test.each(['/openapi.json', ...SERVICES.map((service) => `/openapi/${service}.json`)])(
    '%s is valid, and lists exactly the routes that are served',
    async (path) => {
      const { paths } = await SwaggerParser.validate(await served(path));
      const operations = Object.entries(paths).flatMap(([url, methods]) =>
        Object.entries(methods).map(([method, operation]) => Object.assign({ url, method }, operation)),
      );
      const server = system.services.get(/([\w-]+)\.json/.exec(path)[1])?.http ?? system.publicHttp;
      expect(operations.map(({ method, url }) => `${method.toUpperCase()} ${url}`).sort()).toEqual(
        routesOf(server).sort(),
      );
      // The parser checks neither of these in version 3.1.
      expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
      for (const { url, parameters } of operations)
        expect(parameters.filter((each) => each.in === 'path').map(({ name }) => name)).toEqual(
          url.match(/(?<=\{)\w+/g) ?? [],
        );
    },
  );

  test('the parser refuses a document with a fault', async () => {
    const document = await served('/openapi.json');
    document.paths['/v1/rounds'].get.parameters[0].in = 'nowhere';
    await expect(SwaggerParser.validate(document)).rejects.toThrow('validation failed');
  });

  test('every GET route answers as the document says', async () => {
    const { paths } = await SwaggerParser.dereference(await served('/openapi.json'));
    const [{ round }] = story.records;
    const grant = { game: 'cyber-sampa', stakeCents: 100, count: 1, expiresAt: '2999-01-01T00:00:00Z' };
    const values = {
      id: 'default',
      grantId: (await system.operator.send('POST', '/v1/players/regular/grants', grant)).body.grantId,
      playerId: 'regular',
      roundId: round.roundId,
      hash: round.fairness.serverSeedHash,
      seriesId: story.closedSeriesId,
      stakeCents: 100,
      limit: 100,
      text: 'regular',
      date: '2026-01-01',
      from: '2026-01-01',
      to: '2026-01-01',
    };
    // A series that has sold nothing closes when its size is changed.
    const lotto = await addOperator(system.operator, 'raffle', { draw: 'series', seriesSize: 1000 });
    const seriesOnSale = async () =>
      Object.fromEntries(
        (await lotto.send('GET', '/v1/games')).body.games.map(({ game, series }) => [
          game,
          series[0].seriesId,
        ]),
      );
    // The list leaves a title out while its library of screens is being made.
    await vi.waitUntil(async () => 'cyber-sampa' in (await seriesOnSale()), {
      timeout: 90_000,
      interval: 100,
    });
    const closed = await seriesOnSale();
    await system.operator.send('PUT', '/v1/operators/raffle', { name: 'raffle', seriesSize: 2000 });
    await seriesOnSale();
    const player = new Caller(system.url, story.sessions.regular.token);
    for (const [path, { get }] of Object.entries(paths)) {
      const schema = get?.responses[200].content['application/json']?.schema;
      if (!schema) continue;
      values.game = path.endsWith('/quotes') ? 'cyber-sampa' : 'besouro-turbo';
      values.seriesId = closed[path.split('/')[3]] ?? story.closedSeriesId;
      const query = get.parameters.filter(
        (each) => each.in === 'query' && (each.required || each.name === 'limit'),
      );
      const url = `${path.replace(/\{(\w+)\}/g, (_match, name) => values[name])}?${query.map(({ name }) => `${name}=${values[name]}`).join('&')}`;
      const { status, body } = await (get.security[0]?.operatorKey ? system.operator : player).send(
        'GET',
        url,
      );
      expect([url, status, faultsOf(schema, body)]).toEqual([url, 200, []]);
    }
  });

  test("each title's example bet is played, and a result that lacks a field of its title is not valid", async () => {
    const { post } = (await SwaggerParser.dereference(await served('/openapi.json'))).paths['/v1/rounds'];
    const { schema, examples } = post.requestBody.content['application/json'];
    const replySchema = post.responses[200].content['application/json'].schema;
    const player = await system.operator.player(10_000);
    for (const { value } of Object.values(examples)) {
      const { status, body } = await player.send('POST', '/v1/rounds', value);
      expect([status, faultsOf(schema, value), faultsOf(replySchema, body)]).toEqual([200, [], []]);
      delete body.result[Object.keys(body.result)[0]];
      expect(faultsOf(replySchema, body)).not.toEqual([]);
    }
  });
});

describe('AsyncAPI', () => {
  const problemsIn = async (document) =>
    (await new Parser().validate(document))
      .filter(({ severity }) => severity < 2)
      .map(({ path, message }) => `${path.join('.')}: ${message}`);

  test('is valid with no warning, and has every topic', async () => {
    const document = await served('/asyncapi.json');
    expect(await problemsIn(document)).toEqual([]);
    expect(Object.values(document.channels).map(({ address }) => address)).toEqual(TOPIC_NAMES);
    document.operations.sendRoundSettled.action = 'shout';
    expect(await problemsIn(document)).not.toEqual([]);
  });

  test('a real message on each topic of play matches its schema', async () => {
    const { channels, components } = await served('/asyncapi.json');
    const [buyer, spinner] = ['awaits-z-ball', 'awaits-nudge'].map(
      (id) => new Player(system.url, id, story.sessions[id]),
    );
    const { roundId, offers } = await buyer.round(story.openRoundIds[buyer.playerId]);
    const { action } = offers.find(({ costCents }) => costCents > 0);
    await system.operator.send('PUT', `/v1/players/${buyer.playerId}/switch`, { enabled: false });
    await buyer.send('POST', `/v1/rounds/${roundId}/actions`, action);
    await buyer.send('POST', '/v1/rounds', { game: 'cyber-sampa', stakeCents: 100 });
    await spinner.play({ game: 'flip', ...story.records[0].bet });
    const seeker = await system.operator.player(100_000);
    while ((await seeker.bet({ game: 'cyber-sampa', stakeCents: 10 })).status === 'settled');
    await until(() =>
      Object.keys(TOPICS).every((topic) => published.some((record) => record.topic === topic)),
    );

    for (const [topic, { messages }] of Object.entries(channels)) {
      const schema = { ...Object.values(messages)[0].payload, components };
      for (const { value } of published.filter((record) => record.topic === topic))
        expect([topic, faultsOf(schema, JSON.parse(value))]).toEqual([topic, []]);
    }
  });
});
