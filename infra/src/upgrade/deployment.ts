import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@banca/contracts/services';
import { type Child, defineChild } from '@banca/local/child';
import { freePort } from '@banca/local/ports';
import { databaseUrlFor } from '@banca/local/provision';
import { answersReady, LOOPBACK, SHARED_CORES_FLAG, urlOf } from '@banca/local/replica';
import { withSecrets } from '@banca/local/secrets';
import { startServers } from '@banca/local/servers';
import { runProgram } from '@banca/local/tools';
import { type Env, settingOf } from '@banca/runtime/config';
import { withOwnKeys } from '@banca/runtime/http/service-keys';
import { SERVICES, TITLES } from '../system/titles.ts';

export const REPLICAS = [0, 1];

export type Build = 'old' | 'new';

export interface Migration {
  service: ServiceName;
  folder: string;
  number: number;
  millis: number;
}

/** Two replicas of each service, as `banca serve` runs them, each from either build. */
export interface MixedDeployment {
  env: Env;
  gateways: string[];
  provision(build: Build): Promise<void>;
  /** Stops the replica gracefully, if it runs, and starts it from this build. */
  run(service: ServiceName, replica: number, build: Build): Promise<void>;
  /** The logs of those that ended by themselves. */
  dead(): string[];
  /** As the new build logged them. */
  migrations(): Migration[];
  stop(): Promise<void>;
}

interface Place {
  service: ServiceName;
  replica: number;
  port: number;
  publicPort: number;
  child?: Child;
}

/** Starts Kafka and PostgreSQL, and no service yet. */
export async function startDeployment(
  dataDir: string,
  entries: Record<Build, string>,
  settings: Env,
): Promise<MixedDeployment> {
  const servers = await startServers(dataDir, settings);
  const places: Place[] = [];
  for (const service of SERVICES)
    for (const replica of REPLICAS)
      places.push({ service, replica, port: await freePort(), publicPort: await freePort() });
  const placesOf = (service: ServiceName): Place[] => places.filter((place) => place.service === service);
  const peers = SERVICES.map((service) => {
    const urls = placesOf(service).map(({ port }) => urlOf(LOOPBACK, port));
    return [settingOf(service, 'URL'), urls.join()] as const;
  });
  const env: Env = {
    ...withSecrets(settings, dataDir, TITLES),
    ...Object.fromEntries(peers),
    KAFKA_BROKERS: servers.brokers,
    DATABASE_URL: servers.databaseUrl,
  };
  const logOf = ({ service, replica }: Place, build: Build): string =>
    join(dataDir, 'logs', `${service}-${replica}-${build}.log`);

  return {
    env,
    gateways: placesOf('gateway').map(({ publicPort }) => urlOf(LOOPBACK, publicPort)),

    async provision(build) {
      await runProgram(process.execPath, [entries[build], 'provision'], { env });
    },

    async run(service, replica, build) {
      const place = placesOf(service)[replica];
      if (!place) throw new Error(`there is no replica ${replica} of ${service}`);
      const { port, publicPort } = place;
      const ports = service === 'gateway' ? ['--port', publicPort, '--service-port', port] : ['--port', port];
      await place.child?.stop();
      place.child = defineChild({
        name: `the ${build} ${service}`,
        program: process.execPath,
        args: [SHARED_CORES_FLAG, entries[build], 'serve', service, ...ports.map(String)],
        // A new title has the title key alone, which is the harder case: no old service knows it.
        env: {
          ...(build === 'new' ? withOwnKeys(env, service) : env),
          DATABASE_URL: databaseUrlFor(env, service),
        },
        logFile: logOf(place, build),
        pidFile: join(dataDir, 'pids', `${service}-${replica}.pid`),
        isReady: () => answersReady(urlOf(LOOPBACK, port)),
      });
      await place.child.restart();
    },

    dead: () => places.flatMap(({ child }) => (child && !child.running() ? [child.logFile] : [])),

    migrations: () =>
      places.flatMap((place) =>
        place.child?.logFile === logOf(place, 'new')
          ? readFileSync(place.child.logFile, 'utf8')
              .split('\n')
              .filter((line) => line.includes('"migrated"'))
              .map((line) => {
                const { folder, number, millis } = JSON.parse(line) as Migration;
                return { service: place.service, folder, number, millis };
              })
          : [],
      ),

    async stop() {
      await Promise.all(places.map(async ({ child }) => child?.kill()));
      await servers.kafka?.kill();
      await servers.stop();
    },
  };
}
