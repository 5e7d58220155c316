import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_ROUTES } from '@banca/contracts/routes/services';
import type { Payload } from '@banca/contracts/topics';
import type { Bus, Subscriber } from '@banca/runtime/bus/bus';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { type Context, later } from '@banca/runtime/context';
import type { Ask } from '@banca/runtime/http/peers';
import { consumeBacklog, kafkaMark, readSince } from '@banca/runtime/kafka-history';
import { createLogger, type Logger } from '@banca/runtime/log';
import { readMessage } from '@banca/runtime/read-message';
import { RECOVERY_ROUTES as STEPS } from '@banca/runtime/recovery';
import type { Deployment } from './deployment.ts';
import { fileMark } from './file-mark.ts';
import { assemble } from './in-process.ts';
import { newSecret } from './secrets.ts';

const FINISH_LIMIT_MS = 120_000;
/** A bet sent this long before the backup may not have reached the database by then. */
const BACKLOG_MS = 60 * 60 * 1000;
const EPOCH = new Date(0).toISOString();
const actor = 'banca recover';

export interface RecoveryReport {
  /** Exclusions, limits, switches and transfers from this time on must be sent again. */
  resendFrom: string;
  sessionsEnded: number;
  playersReseeded: number;
  roundsFinished: number;
  seriesInterrupted: number;
  /** Bets that Kafka has and the database has not. Null in the sandbox, whose bus keeps nothing. */
  lostBets: number | null;
}

async function sum(
  games: readonly string[],
  step: (game: string) => Promise<{ count: number }>,
): Promise<number> {
  let total = 0;
  for (const game of games) total += (await step(game)).count;
  return total;
}

/** Each pass moves every open round a step on. Returns how many were open at first. */
async function finishRounds(
  ask: Ask,
  games: readonly string[],
  services: { start(): void; catchUp(): Promise<unknown> },
): Promise<number> {
  const pass = (): Promise<number> => sum(games, (game) => ask(game, STEPS.finishRounds, { actor }));
  // Counted first, since the services end some rounds as they start. The next pass sends these messages again.
  const atFirst = await pass();
  services.start();
  const deadline = Date.now() + FINISH_LIMIT_MS;
  for (let open = atFirst; open > 0; open = await pass()) {
    if (Date.now() > deadline)
      throw new Error(`${open} rounds have not ended; mend the cause, and recover again`);
    await services.catchUp();
    await sleep(50);
  }
  return atFirst;
}

/** Uses up the ids of the bets that were lost, and passes over all that the services had yet to read. */
async function closeKafkaHistory(
  { env }: Deployment,
  log: Logger,
  ask: Ask,
  {
    games,
    subscribers,
    since,
  }: { games: readonly string[]; subscribers: readonly Subscriber[]; since: string },
): Promise<number> {
  const config = kafkaConfigFromEnv(env, 'banca-recover');
  const kafka = createKafkaBus(config, log);
  let lost = 0;
  try {
    await Promise.all(
      subscribers.map((subscriber) =>
        consumeBacklog(kafka, { ...subscriber, handle: async () => undefined }),
      ),
    );
    await readSince(config, kafka, 'round.requested', later(since, -BACKLOG_MS), async (batch) => {
      const bets = batch.flatMap(({ value }): Payload<'round.requested'>[] => {
        const reading = readMessage('round.requested', value);
        return reading.kind === 'message' ? [reading.message.payload] : [];
      });
      lost += await sum(games, (game) =>
        ask(game, STEPS.refuseLostBets, { body: { bets: bets.filter((bet) => bet.game === game) } }),
      );
    });
    return lost;
  } finally {
    await kafka.close();
  }
}

/**
 * Makes a restored database safe to play on. It builds every service in this process, on a bus of their own, so
 * that rounds end by the ordinary rules and no message from before the restore takes part. Safe to run again.
 */
export async function recover(
  deployment: Deployment,
  titles: Context['titles'],
  backupTime?: string,
): Promise<RecoveryReport> {
  const { env, sandboxDir } = deployment;
  const logger = (name: string): Logger => createLogger(name, 'error', process.stderr);
  const memory = createMemoryBus(logger('bus'));
  const subscribers: Subscriber[] = [];
  const subscriptions: ReturnType<Bus['subscribe']>[] = [];
  const system = await assemble({
    // These keys guard routes that never listen.
    env: {
      ...env,
      BANCA_OPERATOR_KEY: env.BANCA_OPERATOR_KEY || newSecret(),
      BANCA_SERVICE_KEY: newSecret(),
    },
    titles,
    logger,
    randomBytes,
    isSandbox: sandboxDir !== undefined,
    isRecovering: true,
    restoreMark: sandboxDir ? fileMark(sandboxDir) : kafkaMark(kafkaConfigFromEnv(env, 'banca-recover')),
    now: () => new Date().toISOString(),
    database: (service) => deployment.database(service),
    bus: {
      ...memory,
      subscribe(subscriber) {
        if (!subscriber.transient) subscribers.push(subscriber);
        const subscription = memory.subscribe(subscriber);
        subscriptions.push(subscription);
        return subscription;
      },
    },
  });
  const { ask } = system;
  const games = titles.map((title) => title.id);
  try {
    const { lastInUseAt } = await ask('seed', STEPS.begin);
    const lastAction = async (): Promise<string | undefined> =>
      (await ask('wallet', SERVICE_ROUTES.operatorLog, { query: { limit: 1 } })).entries[0]?.at;
    const resendFrom = backupTime ?? lastInUseAt ?? (await lastAction()) ?? EPOCH;
    await ask('wallet', STEPS.holdOwed);
    const sessionsEnded = (await ask('gateway', STEPS.endSessions, { actor })).count;
    // Seeds go before rounds: a bet that is still to be rolled may have been made with the old seed in hand.
    const playersReseeded = (await ask('seed', STEPS.retireSeeds, { actor })).count;
    const roundsFinished = await finishRounds(ask, games, {
      start: () => system.start(),
      catchUp: () => Promise.all(subscriptions.map((each) => each.caughtUp())),
    });
    const seriesInterrupted = await sum(games, (game) => ask(game, STEPS.interrupt, { actor }));
    const history = { games, subscribers, since: resendFrom };
    const lostBets = sandboxDir ? null : await closeKafkaHistory(deployment, logger('bus'), ask, history);
    await ask('seed', STEPS.end);
    return { resendFrom, sessionsEnded, playersReseeded, roundsFinished, seriesInterrupted, lostBets };
  } finally {
    await system.stop();
    await memory.close();
  }
}
