import type { ServiceName } from '@banca/contracts/services';
import type { Context, Service, ServiceDefinition } from '@banca/runtime/context';
import { migrate } from '@banca/runtime/db/migrate';
import { manifestSummary } from './manifest.ts';

/** Imported on demand, so that a process holds the code of its own service alone. */
const DEFINITIONS: Record<ServiceName, () => Promise<{ definition: ServiceDefinition }>> = {
  gateway: () => import('@banca/gateway/app'),
  seed: () => import('@banca/seed/app'),
  wallet: () => import('@banca/wallet/app'),
  flip: () => import('@banca/flip/server/app'),
  'cyber-sampa': () => import('@banca/cyber-sampa/server/app'),
  'besouro-turbo': () => import('@banca/besouro-turbo/server/app'),
};

/** Brings the service's schema up to date, and builds the service. */
export async function createService(context: Context): Promise<Service> {
  const { definition } = await DEFINITIONS[context.name]();
  await migrate(context.db, definition.migrations);
  context.log.info(manifestSummary(), 'manifest');
  return definition.create(context);
}
