import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadTitles } from '@banca/cli/titles/load';
import { writeNewTitle } from '@banca/cli/titles/scaffold';
import type { Cluster, ClusterOptions } from '@banca/local/cluster';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { createLogger } from '@banca/runtime/log';
import { event } from '@banca/runtime/messages';
import { routingHeaderOf } from '@banca/runtime/routing-header';
import { TITLES } from '../system/titles.ts';
import { Gambler, type Target } from './load.ts';
import { measure, openSessions } from './measures.ts';
import { shown, target } from './report.ts';
import type { BenchOptions } from './run.ts';
import type { Measured } from './scenarios.ts';
import { total, withCpuMs } from './usage.ts';

/* What play costs the processes that have no part in it. */

const IDLE_TITLES = 10;
const ANSWERS_A_SEND = 500;
const SENDS = 200;

export async function withIdleTitles(dataDir: string): Promise<ClusterOptions['titles']> {
  const folders: string[] = [];
  for (let index = 0; index < IDLE_TITLES; index++)
    folders.push(await writeNewTitle(`idle-${index}`, dataDir));
  return loadTitles(folders);
}

/** A gateway's CPU for an answer that another gateway awaits, in microseconds. Without its header, it is parsed. */
async function foreignAnswerUs(
  cluster: Cluster,
  players: Target,
): Promise<{ skipped: number; parsed: number }> {
  const gambler = new Gambler(players, 0);
  const { rounds } = JSON.parse(String(await gambler.send('GET', '/v1/rounds?status=settled&limit=30')));
  await gambler.close();
  const answers = Array.from({ length: ANSWERS_A_SEND }, (_, index) => {
    const round = rounds[index % rounds.length];
    const ref = {
      playerId: `other-${index}`,
      game: round.game,
      roundId: round.roundId,
      inReplyTo: randomUUID(),
    };
    return event('round.settled', ref, new Date().toISOString(), { currency: 'BRL', round });
  });
  const bus = createKafkaBus(cluster.kafkaConfig, createLogger('bench', 'silent'));

  async function costUs(hasHeader: boolean): Promise<number> {
    const records = answers.map((answer) => ({
      topic: answer.topic,
      key: answer.payload.playerId,
      value: JSON.stringify(answer.payload),
      headers: hasHeader ? routingHeaderOf(answer) : undefined,
    }));
    const [, cpuMs] = await withCpuMs({ gateway: cluster.service('gateway').pid }, async () => {
      for (let send = 0; send < SENDS; send++) await bus.publish(records);
      await sleep(1500);
    });
    return (1000 * total(cpuMs)) / (SENDS * ANSWERS_A_SEND);
  }

  try {
    // Once to warm up.
    await costUs(true);
    return { parsed: await costUs(false), skipped: await costUs(true) };
  } finally {
    await bus.close();
  }
}

export async function measureBystanders(cluster: Cluster, { seconds, say }: BenchOptions): Promise<Measured> {
  const players = await openSessions(cluster, 20);
  const lone = async (warmUpSeconds: number): Promise<number> =>
    (await measure(players, {}, { players: 1, seconds, warmUpSeconds })).p50Ms;

  say('A lone player with the idle titles, and without');
  await measure(players, {}, { players: 20, seconds, warmUpSeconds: 0 });
  const withIdleMs = await lone(seconds);
  const idle = cluster.replicas.filter(({ service }) => service.startsWith('idle-'));
  const isSound = idle.length === IDLE_TITLES && (await fetch(`${cluster.url}/readyz`)).ok;
  await Promise.all(idle.map((replica) => replica.stop()));
  const withoutMs = await lone(seconds / 4);
  say("A gateway beside others' answers");
  const answerUs = await foreignAnswerUs(cluster, players);

  const ratio = withIdleMs / withoutMs;
  return {
    figures: { bystanders: { ratio, withIdleMs, withoutMs, answerUs } },
    text: [
      `A lone round: ${shown(withIdleMs)} ms with ${IDLE_TITLES} idle titles beside the ${TITLES.length}, ${shown(withoutMs)} ms without`,
      target('A lone round with idle titles over one without', ratio, 'at most', 1.25),
      `Another gateway's answer: ${shown(answerUs.skipped)} µs of CPU skipped by its header, ${shown(answerUs.parsed)} µs parsed`,
    ].join('\n'),
    isSound,
  };
}
