import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ServiceName } from '@banca/contracts/services';
import type { Env } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { withOwnKeys } from '@banca/runtime/http/service-keys';
import { databaseUrlFor } from './provision.ts';
import { databaseUsers, passwordSetting } from './secrets.ts';
import { type Child, defineChild, type Host } from './child.ts';

/**
 * V8 lets a heap grow with the machine's memory; told that it has little, it collects instead. A busy service would then
 * be collected whole twice a second, so its heap may double between collections.
 */
const MEMORY_FLAGS = ['--max-old-space-size=192', '--max-semi-space-size=16', '--heap-growing-percent=100'];

/** The services share one machine, where a collector's helper threads only take time from the others. */
export const SHARED_CORES_FLAG = '--single-threaded-gc';

export const LOOPBACK = '127.0.0.1';

export interface Place {
  service: ServiceName;
  /** From 0. */
  replica: number;
  /** Without one, the service port is on loopback. */
  host?: Host;
  servicePort: number;
  /** A gateway's only. */
  front?: { host: string; port: number };
}

/** One process of a service. */
export interface Replica extends Child {
  readonly service: ServiceName;
  readonly replica: number;
  /** Its service routes, /readyz and /metrics. */
  readonly url: string;
  /** A gateway's public API. */
  readonly publicUrl: string | undefined;
}

export interface Launch {
  dataDir: string;
  env: Env;
  titles: Context['titles'];
  entry: string;
  nodeFlags: readonly string[];
}

export function urlOf(host: string, port: number): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

export async function answersReady(url: string): Promise<boolean> {
  try {
    const reply = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(5000) });
    await reply.arrayBuffer();
    return reply.ok;
  } catch {
    return false;
  }
}

/** The command line that this code belongs to: its source, or the bundle that it is a chunk of. */
export function ownEntry(): string {
  return fileURLToPath(
    new URL(import.meta.url.endsWith('.ts') ? '../../cli/src/main.ts' : './banca.js', import.meta.url),
  );
}

/** A service gets its own database role and no other's secrets. */
function envOf(service: ServiceName, { env, titles }: Launch): NodeJS.ProcessEnv {
  const withheld = [
    'BANCA_TITLES',
    ...databaseUsers(titles).map(passwordSetting),
    ...(service === 'gateway' ? [] : ['BANCA_OPERATOR_KEY', 'BANCA_OPERATOR_KEYS']),
    ...(service === 'wallet' ? [] : ['BANCA_WALLET_KEY', 'BANCA_PREVIOUS_WALLET_KEYS']),
    ...(service === 'seed' ? [] : ['BANCA_SEED_KEY', 'BANCA_PREVIOUS_SEED_KEYS']),
  ];
  return {
    // glibc otherwise keeps an arena of freed memory for each of Node's threads.
    MALLOC_ARENA_MAX: '2',
    ...Object.fromEntries(
      Object.entries(withOwnKeys(env, service)).filter(([name]) => !withheld.includes(name)),
    ),
    DATABASE_URL: databaseUrlFor(env, service),
  };
}

export function defineReplica(place: Place, launch: Launch): Replica {
  const { service, replica, host, servicePort, front } = place;
  const address = host?.address ?? LOOPBACK;
  const { dataDir, env, titles, entry, nodeFlags } = launch;
  const name = replica === 0 ? service : `${service}-${replica + 1}`;
  const url = urlOf(address, servicePort);
  const memory = /--max[-_]old[-_]space/.test(env.NODE_OPTIONS ?? '') ? [] : MEMORY_FLAGS;
  const loader = entry.endsWith('.ts')
    ? ['--import', pathToFileURL(createRequire(entry).resolve('tsx')).href]
    : [];
  const addresses = front
    ? ['--host', front.host, '--port', front.port, '--service-host', address, '--service-port', servicePort]
    : ['--host', address, '--port', servicePort];
  const outsideTitles = titles.flatMap(({ id, source }) =>
    source && (service === 'gateway' || service === id) ? ['--title', source] : [],
  );
  const child = defineChild({
    name,
    program: process.execPath,
    args: [
      SHARED_CORES_FLAG,
      ...memory,
      ...nodeFlags,
      ...loader,
      entry,
      'serve',
      service,
      ...addresses.map(String),
      ...outsideTitles,
    ],
    env: envOf(service, launch),
    host,
    logFile: join(dataDir, 'logs', `${name}.log`),
    pidFile: join(dataDir, 'pids', `${name}.pid`),
    isReady: () => answersReady(url),
  });
  return Object.assign(child, {
    service,
    replica,
    url,
    publicUrl: front && urlOf(front.host, front.port),
  });
}
