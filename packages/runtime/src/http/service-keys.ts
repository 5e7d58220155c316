import { createHmac } from 'node:crypto';
import { isPlatformService, type ServiceName } from '@banca/contracts/services';
import { type Env, secret, secretList } from '../config.ts';
import { sameKey } from './keys.ts';

/** One way: a title can tell the service key when it sees it, and cannot work it out. */
export function titleKeyOf(serviceKey: string): string {
  return createHmac('sha256', serviceKey).update('banca title key').digest('hex');
}

/** Every call to a title or from one uses the title key, if there is one, so a title never sees the service key. */
export function keyForCalls(env: Env, from: ServiceName): (to: ServiceName) => string {
  const titleKey = env.BANCA_TITLE_KEY ? secret(env, 'BANCA_TITLE_KEY') : secret(env, 'BANCA_SERVICE_KEY');
  const ownKey = isPlatformService(from) ? secret(env, 'BANCA_SERVICE_KEY') : titleKey;
  return (to) => (isPlatformService(to) ? ownKey : titleKey);
}

/** What a bearer key is to this service: one that opens all its routes, a title's, or neither. */
export function keyChecker(env: Env, name: ServiceName): (given?: string) => 'service' | 'title' | undefined {
  const isTitle = !isPlatformService(name);
  const own =
    isTitle && env.BANCA_TITLE_KEY && !env.BANCA_SERVICE_KEY ? [] : [secret(env, 'BANCA_SERVICE_KEY')];
  const serviceKeys = [...own, ...secretList(env, 'BANCA_PREVIOUS_SERVICE_KEYS')];
  const titleKeys = [
    ...(env.BANCA_TITLE_KEY ? [secret(env, 'BANCA_TITLE_KEY')] : []),
    ...secretList(env, 'BANCA_PREVIOUS_TITLE_KEYS'),
    ...serviceKeys.map(titleKeyOf),
  ];
  return (given) => {
    if (given === undefined) return undefined;
    if (serviceKeys.some((key) => sameKey(given, key))) return 'service';
    if (titleKeys.some((key) => sameKey(given, key))) return isTitle ? 'service' : 'title';
    return isTitle && titleKeys.some((key) => sameKey(titleKeyOf(given), key)) ? 'service' : undefined;
  };
}

/** The environment as a service may have it: a title's has the title keys in place of the service keys. */
export function withOwnKeys(env: Env, name: ServiceName): Env {
  const keyed = {
    ...env,
    BANCA_TITLE_KEY: env.BANCA_TITLE_KEY || titleKeyOf(secret(env, 'BANCA_SERVICE_KEY')),
  };
  if (isPlatformService(name)) return keyed;
  const previous = [
    ...secretList(env, 'BANCA_PREVIOUS_TITLE_KEYS'),
    ...[secret(env, 'BANCA_SERVICE_KEY'), ...secretList(env, 'BANCA_PREVIOUS_SERVICE_KEYS')].map(titleKeyOf),
  ];
  return {
    ...keyed,
    BANCA_PREVIOUS_TITLE_KEYS: previous.join(),
    BANCA_SERVICE_KEY: undefined,
    BANCA_PREVIOUS_SERVICE_KEYS: undefined,
  };
}
