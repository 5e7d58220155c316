/** Banca's own services, with the ports of their service routes and metrics. A title declares its own. */
export const PLATFORM_PORTS = { gateway: 8090, seed: 8091, wallet: 8092 } as const;
export type PlatformService = keyof typeof PLATFORM_PORTS;

/** One of the platform's, or a title's id. */
export type ServiceName = string;

/** All that it takes to name and reach a title's service. */
export interface TitleAddress {
  readonly id: string;
  readonly port: number;
}

export function isPlatformService(name: string): name is PlatformService {
  return Object.hasOwn(PLATFORM_PORTS, name);
}

export function servicesOf(titles: readonly Pick<TitleAddress, 'id'>[]): ServiceName[] {
  return [...Object.keys(PLATFORM_PORTS), ...titles.map((title) => title.id)];
}

/** Where a service's own routes and metrics listen by default. */
export function servicePort(service: ServiceName, titles: readonly TitleAddress[]): number {
  const port = isPlatformService(service)
    ? PLATFORM_PORTS[service]
    : titles.find((title) => title.id === service)?.port;
  if (port === undefined) throw new Error(`there is no service ${service}`);
  return port;
}
