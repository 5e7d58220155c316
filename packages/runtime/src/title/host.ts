import type { Route } from '@banca/contracts/route';
import type { Host, Scope, Settings } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import { settingOf } from '../config.ts';
import type { Context } from '../context.ts';
import type { Actor } from '../http/service-router.ts';
import { LARGEST_MATHS_BYTES, readJsonFile } from '../json-file.ts';
import type { Shell } from '../shell.ts';
import { storageOf } from './storage.ts';

export function settingsOf({ name, env, isSandbox }: Pick<Context, 'name' | 'env' | 'isSandbox'>): Settings {
  return {
    isSandbox,
    setting: (suffix) => env[settingOf(name, suffix)] || undefined,
    readJsonFile: (path) => readJsonFile(path, LARGEST_MATHS_BYTES),
  };
}

/** What a title's server is lent: its own schema, settings and routes, and nothing that moves money. */
export function createHost<T extends Types>(
  context: Context,
  shell: Shell,
  scopeOf: (who: Actor) => Scope<T>,
): Host<T> {
  const { db, log, now } = context;
  return {
    ...settingsOf(context),
    now,
    storage: storageOf(db),
    log: {
      info: (fields, message) => log.info(fields, message),
      warn: (fields, message) => log.warn(fields, message),
      error: (fields, message) => log.error(fields, message),
    },
    every: (job, pauseMs, work) => shell.every(job, pauseMs, work),
    gauge: (gauge, help, read) => shell.metrics.gauge(gauge, help, read),
    route(route, handle) {
      if (route.caller !== 'service')
        throw new Error(`${route.path}: a title serves the service side of a route`);
      shell.route(route as Route & { caller: 'service' }, ({ params, query, body, who }) => {
        const call = { params, query, body, ...scopeOf(who) } as Parameters<typeof handle>[0];
        return handle(call) as Promise<undefined>;
      });
    },
  };
}
