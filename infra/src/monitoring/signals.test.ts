import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { newPglite } from '@banca/local/pglite';
import { newDeploymentSecrets } from '@banca/local/secrets';
import { beforeAll, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { addBrand } from '../casino/brand.ts';
import { startSystem } from '../stored-data/system.ts';
import { TITLES } from '../system/titles.ts';
import { ALERTS_FILE, dashboardQueries } from './files.ts';

const spans = [];
let round, metrics;

/** Plays one round from a casino's wallet, with a collector listening. */
beforeAll(async () => {
  const collector = createServer(async (request, reply) => {
    for (const { resource, scopeSpans } of (await json(request)).resourceSpans) {
      const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, service }))));
    }
    reply.end('{}');
  }).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  const database = await newPglite();
  const env = {
    ...newDeploymentSecrets(TITLES),
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
  };
  const system = await startSystem({ database, env, startAt: '2026-01-01T12:00:00Z' });
  const brand = await addBrand(system.operator, 'brand', 'caleta', { timeoutMs: 20_000 });
  const player = await brand.launch('traced', 1000);
  round = await player.bet({ game: 'flip', caseId: 'praia', stakeCents: 500 });
  await vi.waitUntil(async () => (await player.round(round.roundId)).paidAt, { timeout: 30_000 });
  const scrapes = [...system.services.values()].map(async ({ http }) => (await http.inject('/metrics')).body);
  metrics = (await Promise.all(scrapes)).join('\n');
  await system.stop();
  await brand.stop();
  await database.close();
  collector.close();
});

test("one trace follows a round from its request, through each topic, to the casino's wallet", () => {
  expect(new Set(spans.map((span) => span.traceId))).toEqual(new Set([round.roundId.replaceAll('-', '')]));
  const pathTo = (span) =>
    span
      ? [...pathTo(spans.find(({ spanId }) => spanId === span.parentSpanId)), `${span.service}: ${span.name}`]
      : [];
  expect(pathTo(spans.find(({ name }) => name === 'process round.settled'))).toEqual([
    'banca-gateway: POST /v1/rounds',
    'banca-flip: process round.requested',
    'banca-wallet: process stake.requested',
    'banca-wallet: wallet debit',
    'banca-seed: process stake.reserved',
    'banca-flip: process roll.generated',
    'banca-wallet: process round.resolved',
    'banca-wallet: wallet credit',
    'banca-gateway: process round.settled',
  ]);
});

test('a span names the round and its title, and nothing of the player or the money', () => {
  expect(new Set(spans.flatMap((span) => span.attributes.map(({ key }) => key)))).toEqual(
    new Set(['banca.round_id', 'banca.game']),
  );
});

test('the alerts and the dashboard ask only for metrics and labels that the services give', () => {
  const { rules } = parse(readFileSync(ALERTS_FILE, 'utf8')).groups[0];
  // Nothing was dead-lettered here.
  const samples = [
    ...metrics.split('\n').filter((line) => !line.startsWith('#')),
    ...(metrics.includes('# TYPE banca_dead_letters_total')
      ? ['banca_dead_letters_total{service="",topic=""}']
      : []),
  ];
  const unknown = [...rules.map(({ expr }) => expr), ...dashboardQueries()].flatMap((query) => {
    const labels = [
      ...[...query.matchAll(/ by \((.*?)\)/g)].flatMap(([, list]) =>
        list.split(', ').map((name) => `${name}="`),
      ),
      ...(query.match(/\w+="\w+"/g) ?? []),
    ];
    return query
      .match(/\b(banca|process)_\w+/g)
      .filter(
        (name) =>
          !samples.some(
            (line) => line.startsWith(`${name}{`) && labels.every((label) => line.includes(label)),
          ),
      );
  });
  expect(unknown).toEqual([]);
});
