import { isPlatformService, type PlatformService } from '@banca/contracts/services';
import { httpUrl } from '@banca/runtime/config';
import type { Context, Service, ServiceDefinition } from '@banca/runtime/context';
import { migrate } from '@banca/runtime/db/migrate';
import { manifestSummary } from './manifest.ts';

/** Imported on demand, so that a process holds the code of its own service alone. */
const PLATFORM: Record<PlatformService, () => Promise<{ definition: ServiceDefinition }>> = {
  gateway: () => import('@banca/gateway/app'),
  seed: () => import('@banca/seed/app'),
  wallet: () => import('@banca/wallet/app'),
};

async function definitionOf({ name, titles }: Context): Promise<ServiceDefinition> {
  if (isPlatformService(name)) return (await PLATFORM[name]()).definition;
  const title = titles.find(({ id }) => id === name);
  if (!title) throw new Error(`there is no service ${name}`);
  return (await import('@banca/runtime/title/service')).titleService(title);
}

async function createTraced(
  definition: ServiceDefinition,
  context: Context,
  endpoint: string,
): Promise<Service> {
  const { createTracer } = await import('@banca/runtime/open-telemetry');
  const tracer = createTracer(context.name, httpUrl('OTEL_EXPORTER_OTLP_ENDPOINT', endpoint));
  const service = await definition.create({ ...context, tracer, bus: tracer.propagating(context.bus) });
  return { ...service, stop: () => service.stop().finally(() => tracer.stop()) };
}

/** Brings the service's schema up to date, and builds the service. */
export async function createService(context: Context): Promise<Service> {
  const definition = await definitionOf(context);
  await migrate(context.db, definition.migrations, context.log);
  context.log.info(manifestSummary(context.titles), 'manifest');
  return context.env.OTEL_EXPORTER_OTLP_ENDPOINT
    ? createTraced(definition, context, context.env.OTEL_EXPORTER_OTLP_ENDPOINT)
    : definition.create(context);
}
