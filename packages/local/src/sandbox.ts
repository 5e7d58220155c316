import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { type Env, required } from '@banca/runtime/config';
import { connectPglite } from '@banca/runtime/db/pglite';
import { listen } from '@banca/runtime/http/server';
import { createLogger, logDestination, logLevel } from '@banca/runtime/log';
import { PGlite } from '@electric-sql/pglite';
import type { Context } from '@banca/runtime/context';
import { assemble, type InProcess } from './in-process.ts';
import { lockDataFolder } from './data-folder.ts';
import { fileMark } from './file-mark.ts';
import { reseal } from './reseal.ts';
import { offerCopies } from './sandbox-copy.ts';
import { newPglite } from './pglite.ts';
import { checkAddress } from './ports.ts';
import { withSecrets } from './secrets.ts';

export interface SandboxOptions {
  dataDir: string;
  host: string;
  port: number;
  env: Env;
  titles: Context['titles'];
}

export interface Sandbox {
  url: string;
  operatorKey: string;
  logFile: string;
  /** With the secrets that were made up. */
  env: Env;
  pglite: PGlite;
  services: InProcess['services'];
  stop(): Promise<void>;
}

export function sandboxDatabaseFolder(dataDir: string): string {
  return join(dataDir, 'pglite');
}

/** A first start that is cut short must not leave half a database behind, so it is made aside and moved in. */
async function openDatabase(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    rmSync(`${folder}.new`, { recursive: true, force: true });
    mkdirSync(`${folder}.new`, { mode: 0o700 });
    await (await newPglite(`${folder}.new`)).close();
    renameSync(`${folder}.new`, folder);
  }
  return PGlite.create(folder);
}

/** The whole product in one process, on PGlite and the in-process bus. */
export async function startSandbox({
  dataDir,
  host,
  port,
  env: given,
  titles,
}: SandboxOptions): Promise<Sandbox> {
  const undo: (() => unknown)[] = [lockDataFolder(dataDir)];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    await checkAddress(host, port);
    const env = withSecrets(given, dataDir, titles);
    const logFile = join(dataDir, 'sandbox.log');
    const level = logLevel(env);
    const destination = logDestination(logFile);
    undo.push(() => destination.end());
    const pglite = await openDatabase(sandboxDatabaseFolder(dataDir));
    undo.push(() => pglite.close());
    const bus = createMemoryBus(createLogger('bus', level, destination));
    undo.push(() => bus.close());

    const system = await assemble({
      env,
      titles,
      bus,
      randomBytes,
      isSandbox: true,
      restoreMark: fileMark(dataDir),
      now: () => new Date().toISOString(),
      database: (service) => connectPglite(pglite, service),
      logger: (service) => createLogger(service, level, destination),
    });
    undo.push(() => system.stop());
    const database = (service: string): ReturnType<typeof connectPglite> => connectPglite(pglite, service);
    const resealWith = (keys: Env): Promise<object> => reseal({ env: { ...env, ...keys }, database }, true);
    undo.push(await offerCopies(dataDir, sandboxDatabaseFolder(dataDir), pglite, resealWith));
    system.start();
    const url = await listen(system.publicHttp, host, port);
    return {
      url,
      operatorKey: required(env, 'BANCA_OPERATOR_KEY'),
      logFile,
      env,
      pglite,
      services: system.services,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
