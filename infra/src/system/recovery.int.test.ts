import { liveDeployment } from '@banca/local/deployment';
import { queryOnce } from '@banca/local/postgres';
import { recover } from '@banca/local/recover';
import { resealLive } from '@banca/local/reseal';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { roundIdOf } from '@banca/runtime/ids';
import { createLogger } from '@banca/runtime/log';
import { afterAll, expect, test } from 'vitest';
import { startRig } from './rig.ts';
import { auditDatabase } from './shipped-audit.ts';
import { TITLES, verifyRecord } from './titles.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
let rig;
afterAll(() => rig?.stop());

async function stop() {
  await rig.stop();
  rig = undefined;
}

test('a restore is noticed against Kafka, and recovery leaves nothing of the lost time in play', {
  timeout: 280_000,
}, async () => {
  rig = await startRig({ BANCA_ANSWER_TIMEOUT_MS: '3000' });
  const { env } = rig;
  const name = new URL(env.DATABASE_URL).pathname.slice(1);
  const admin = (sql) => queryOnce(new URL('/postgres', env.DATABASE_URL).href, sql);
  const rolls = rig.dam('roll.generated');
  await (await rig.operator.player(1000, 'ana')).send('POST', '/v1/rounds', FLIP, 'open');
  await rolls.caught();
  const feed = async (cursor = '') => (await rig.operator.send('GET', `/v1/feed?cursor=${cursor}`)).body;
  const keptCursor = (await feed()).nextCursor;
  await stop();
  await admin(`create database ${name}_backup template ${name}`);

  rig = await startRig(env);
  const stakes = rig.dam('stake.reserved');
  await (await rig.operator.player(1000, 'bia')).send('POST', '/v1/rounds', FLIP, 'lost');
  const inFlight = await stakes.caught();
  const lostCursor = (await feed(keptCursor)).nextCursor;
  await stop();
  const kafka = createKafkaBus(kafkaConfigFromEnv(env, 'test'), createLogger('test', 'silent'));
  await kafka.publish(inFlight).finally(() => kafka.close());
  await admin(`drop database ${name} with (force)`);
  await admin(`alter database ${name}_backup rename to ${name}`);
  await expect(startRig(env)).rejects.toThrow('banca recover');

  const deployment = liveDeployment(env);
  const report = await recover(deployment, TITLES).finally(() => deployment.close());
  expect(report).toMatchObject({ roundsFinished: 1, playersReseeded: 1, lostBets: 1 });

  const keys = { BANCA_SEED_KEY: 'the-second-seed-key', BANCA_PREVIOUS_SEED_KEYS: env.BANCA_SEED_KEY };
  rig = await startRig({ ...env, ...keys, BANCA_ANSWER_TIMEOUT_MS: '60000' });
  const [ana, bia] = [await rig.operator.player(0, 'ana'), await rig.operator.player(1000, 'bia')];
  expect((await feed(keptCursor)).events).toMatchObject([{ requestId: 'open' }, { playerId: 'bia' }]);
  expect((await feed(lostCursor)).code).toBe('UNKNOWN_CURSOR');
  expect(verifyRecord(await ana.record(roundIdOf('ana', 'flip', 'open'))).outcome).toBe('verified');
  expect((await bia.send('POST', '/v1/rounds', FLIP, 'lost')).body.code).toBe('ROUND_LOST');
  const [round, resealed] = await Promise.all([bia.bet(FLIP), resealLive(rig.env)]);
  expect([round.fairness.nonce, resealed.players]).toEqual([0, 1]);
  expect(await auditDatabase(env.DATABASE_URL, keys.BANCA_SEED_KEY)).toMatchObject({
    outcome: 'passed',
    findings: [],
  });
});
