import { setTimeout as sleep } from 'node:timers/promises';
import type { DialectName } from '@banca/dialects/dialects';
import type { Cluster } from '@banca/local/cluster';
import { addBrand, type Brand } from '../casino/brand.ts';
import { Operator } from '../system/client.ts';
import { auditDatabase } from '../system/shipped-audit.ts';
import { DEPOSIT_CENTS, Gambler, type Target } from './load.ts';
import { timeLoneWins } from './lone-wins.ts';
import { measure, openSessions, type Saturation, servicesOf } from './measures.ts';
import { shown, target } from './report.ts';
import type { BenchOptions } from './run.ts';
import type { Measured } from './scenarios.ts';
import { mapValues, total } from './usage.ts';
import { serveYesWallet } from './yes-wallet.ts';

const WALLET_MS = 50;
/** Long enough that a machine at saturation does not make a sound wallet look late. */
const TIMEOUT_MS = 10_000;
const OTHER_PLAYERS = 100;
const RETRY_PAUSE_MS = 2000;

/** Of windows of one length, as if they were one. */
function together(windows: readonly Saturation[]): Pick<Saturation, 'roundsPerSecond' | 'cpuMsPerRound'> {
  const sum = (of: (window: Saturation) => number): number =>
    windows.reduce((sofar, window) => sofar + of(window), 0);
  return {
    roundsPerSecond: sum((window) => window.roundsPerSecond) / windows.length,
    cpuMsPerRound: mapValues(
      windows[0]?.cpuMsPerRound ?? {},
      (_, name) =>
        sum((window) => window.rounds * (window.cpuMsPerRound[name] ?? 0)) / sum((window) => window.rounds),
    ),
  };
}

async function launchAll(cluster: Cluster, brand: Brand, players: number): Promise<Target> {
  const tokens: string[] = [];
  for (let index = 0; index < players; index++)
    tokens.push((await brand.launch(`player-${index}`, DEPOSIT_CENTS)).session.token);
  return { url: cluster.url, tokens };
}

/** Players who try a bet every two seconds, whatever the answer, until the result is called. */
function keepTrying(players: Target): () => Promise<unknown> {
  let isOver = false;
  const trying = players.tokens.map(async (_, index) => {
    const gambler = new Gambler(players, index);
    await sleep((index * RETRY_PAUSE_MS) / players.tokens.length);
    while (!isOver) await Promise.all([gambler.play().catch(() => {}), sleep(RETRY_PAUSE_MS)]);
    await gambler.close();
  });
  return () => {
    isOver = true;
    return Promise.all(trying);
  };
}

/** Play from a wallet that answers in 50 ms against play from the ledger, and both beside a wallet that hangs. */
export async function measureWallet(cluster: Cluster, options: BenchOptions): Promise<Measured> {
  const { players, seconds } = options;
  const administrator = new Operator(cluster);
  const servers: { stop(): unknown }[] = [];
  async function casinoOf(id: string, dialect: DialectName, count: number): Promise<Target> {
    const wallet = await serveYesWallet(dialect, WALLET_MS);
    servers.push(wallet);
    const brand = await addBrand(administrator, id, dialect, {
      timeoutMs: TIMEOUT_MS,
      walletUrl: wallet.url,
    });
    servers.push(brand);
    return launchAll(cluster, brand, count);
  }

  try {
    options.say('Players on the ledger and at four casinos');
    const ledger = await openSessions(cluster, players);
    const hmac = await casinoOf('hmac', 'softswiss', players);
    const rsa = await casinoOf('rsa', 'caleta', players);
    const served = await casinoOf('answering', 'softswiss', Math.min(players, OTHER_PLAYERS));
    const hanging = await addBrand(administrator, 'hanging', 'softswiss');
    servers.push(hanging);
    const stranded = await launchAll(cluster, hanging, served.tokens.length);
    hanging.casino.delayMs = 3_600_000;
    const half = Math.ceil(players / 2);
    const stores = [cluster.postgres, cluster.kafka].flatMap((each) =>
      each ? [[each.name, each.pid] as const] : [],
    );
    const processes = { ...servicesOf(cluster), ...Object.fromEntries(stores) };
    const pace = { players, seconds, warmUpSeconds: seconds / 4 };

    async function neighboursOf(others: Target): Promise<Saturation> {
      const stop = keepTrying(others);
      const [first, second] = await Promise.all(
        [ledger, hmac].map((each) => measure(each, {}, { ...pace, players: half })),
      ).finally(stop);
      if (!first || !second) throw new Error('no window was measured');
      return { ...first, roundsPerSecond: first.roundsPerSecond + second.roundsPerSecond };
    }
    const loads = {
      ledger: () => measure(ledger, processes, pace),
      hmac: () => measure(hmac, processes, pace),
      rsa: () => measure(rsa, processes, pace),
      besideAnswering: () => neighboursOf(served),
      besideHanging: () => neighboursOf(stranded),
    };
    type Name = keyof typeof loads;
    const names = Object.keys(loads) as Name[];

    options.say('Warming up');
    for (const each of [ledger, hmac, rsa]) await measure(each, {}, { ...pace, warmUpSeconds: seconds });

    options.say('The ledger, each wallet, and the neighbours of one that hangs, in turns');
    const windows: [Name, Saturation][] = [];
    // Each load has each place in the order once, so that the database's vacuum cannot keep falling on the same one.
    for (const turn of names.keys()) {
      for (const name of [...names.slice(turn), ...names.slice(0, turn)])
        windows.push([name, await loads[name]()]);
      const rates = windows
        .slice(-names.length)
        .map(([name, each]) => `${name} ${shown(each.roundsPerSecond)}`);
      options.say(`Rounds a second in turn ${turn + 1}: ${rates.join(', ')}`);
    }
    const overall = (name: Name): ReturnType<typeof together> =>
      together(windows.filter(([of]) => of === name).map(([, window]) => window));
    const rate = (name: Name): number => overall(name).roundsPerSecond;
    const cpu = { ledger: overall('ledger'), HMAC: overall('hmac'), RSA: overall('rsa') };
    options.say('A lone player');
    const lone = await timeLoneWins({ hmac, rsa, ledger }, seconds);
    const wallet = {
      ratio: rate('hmac') / rate('ledger'),
      rsaRatio: rate('rsa') / rate('ledger'),
      neighboursRatio: rate('besideHanging') / rate('besideAnswering'),
      ledgerRoundsPerSecond: rate('ledger'),
      roundsPerSecond: rate('hmac'),
      rsaRoundsPerSecond: rate('rsa'),
      cpuMsPerRound: mapValues(cpu, (each) => each.cpuMsPerRound),
      loneWinMs: lone.medianMs.hmac,
      rsaLoneWinMs: lone.medianMs.rsa,
      ledgerLoneWinMs: lone.medianMs.ledger,
      loneStolenShare: lone.stolenShare,
    };
    options.say(
      `A lone round took ${shown(wallet.loneWinMs)} and ${shown(wallet.rsaLoneWinMs)} ms. The audit`,
    );
    const { outcome } = await auditDatabase(cluster.databaseUrl, cluster.env.BANCA_SEED_KEY);
    const hasHung = hanging.casino.counts.calls > 0 && hanging.casino.books.entries.size === 0;
    const loneLimitMs = 2 * WALLET_MS + 35;
    return {
      figures: { wallet },
      text: [
        `Rounds a second from a wallet that answers in ${WALLET_MS} ms: ${shown(wallet.roundsPerSecond)} signed by HMAC, ${shown(wallet.rsaRoundsPerSecond)} by RSA, and ${shown(wallet.ledgerRoundsPerSecond)} from the ledger`,
        ...Object.entries(cpu).map(([name, { cpuMsPerRound }]) => {
          const shares = Object.entries(cpuMsPerRound).map(([process, ms]) => `${process} ${shown(ms)}`);
          return `CPU for a round in ms, ${name}: ${shown(total(cpuMsPerRound))} (${shares.join(', ')})`;
        }),
        `A lone round with a win on the ledger, which makes no call: ${shown(wallet.ledgerLoneWinMs)} ms`,
        `CPU time that the machine's host withheld from the lone rounds: ${shown(100 * wallet.loneStolenShare)}%`,
        target("Throughput over the ledger's, by HMAC", wallet.ratio, 'at least', 0.5),
        target("Throughput over the ledger's, by RSA", wallet.rsaRatio, 'at least', 0.5),
        target('A lone round with a win, in ms, by HMAC', wallet.loneWinMs, 'at most', loneLimitMs),
        target('A lone round with a win, in ms, by RSA', wallet.rsaLoneWinMs, 'at most', loneLimitMs),
        target(
          "Neighbours' throughput, beside a wallet that hangs over one that answers",
          wallet.neighboursRatio,
          'at least',
          0.9,
        ),
        `That wallet was called and never answered: ${hasHung ? 'yes' : 'NO'}. The audit ${outcome}`,
      ].join('\n'),
      isSound: hasHung && outcome === 'passed',
    };
  } finally {
    for (const server of servers) await server.stop();
  }
}
