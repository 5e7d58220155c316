import { accountOf } from '@banca/contracts/account-id';
import { fitsScale, offScale, scaleDown, scaledRefusal } from '@banca/sdk/scale';
import { Refused } from '../http/refused.ts';
import type { Operators, Wanted } from '../operators.ts';
import { inCurrency, poolOf, scopeOfPool } from './pools.ts';
import type { Route } from '@banca/contracts/route';
import type { Host, Pool, Scope, Settings } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import { settingOf } from '../config.ts';
import type { Context } from '../context.ts';
import type { Actor } from '../http/service-router.ts';
import { LARGEST_MATHS_BYTES, readJsonFile } from '../json-file.ts';
import type { Shell } from '../shell.ts';
import { sellPublishedSeries } from './series/published.ts';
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
  operators: Operators,
  scopeOf: (who: Actor, pool: Pool) => Scope<T>,
): Host<T> {
  const { db, log, now } = context;
  const host: Host<T> = {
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
    sellSeries: (rules) => sellPublishedSeries(context.name, host, operators, rules),
    route(route, handle) {
      if (route.caller !== 'service')
        throw new Error(`${route.path}: a title serves the service side of a route`);
      shell.route(route as Route & { caller: 'service' }, async ({ params, query, body, who }) => {
        const { playerId } = (params ?? {}) as { playerId?: string };
        const account = playerId === undefined ? undefined : accountOf(playerId);
        const { currency = who.currency } = (query ?? {}) as { currency?: string };
        const terms = await operators.terms(account ?? { ...who, currency });
        const { scale } = terms;
        // A player's body holds amounts of the currency. An operator's is maths, in the title's own.
        if (!fitsScale([query, account && body], scale)) throw new Refused(offScale(scale));
        let subject: Wanted = terms;
        const call = {
          params,
          query: scaleDown(query, scale),
          body: account ? scaleDown(body, scale) : body,
          answerFor: (poolId: string) => void (subject = scopeOfPool(poolId)),
          ...scopeOf(who, poolOf(account ?? terms)),
        } as Parameters<typeof handle>[0];
        try {
          return inCurrency(await handle(call), await operators.terms(subject)) as undefined;
        } catch (error) {
          throw error instanceof Refused ? new Refused(scaledRefusal(error.refusal, scale)) : error;
        }
      });
    },
  };
  return host;
}
