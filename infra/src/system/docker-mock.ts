import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

interface CreateRequest {
  Image: string;
  Entrypoint?: string[];
  Cmd?: string[];
  Env?: string[];
  Labels?: Record<string, string>;
  HostConfig: { Binds?: string[]; PortBindings?: Record<string, { HostIp?: string; HostPort: string }[]> };
}

export interface MockContainer extends CreateRequest {
  Id: string;
  name: string;
  state: 'created' | 'running' | 'exited' | 'stopped' | 'killed';
  isRemoved: boolean;
}

export interface MockDocker {
  /** For DOCKER_HOST. */
  url: string;
  /** Every container that was ever created, in order. */
  containers: MockContainer[];
  /** Volumes that two containers have had open at once. */
  sharedVolumes: string[];
  close(): void;
}

const LOG = 'Started\nWaiting for script...\nKafka Server started\n';

const volumesOf = ({ HostConfig }: CreateRequest): string[] =>
  (HostConfig.Binds ?? []).flatMap((bind) => /^[\w-]+(?=:)/.exec(bind) ?? []);

function framed(log: string): Buffer {
  return Buffer.concat([Buffer.from([1, 0, 0, 0, 0, 0, 0, log.length]), Buffer.from(log)]);
}

/** As much of Docker's API as Testcontainers calls, on loopback. It runs nothing. */
export async function startMockDocker(): Promise<MockDocker> {
  const containers: MockContainer[] = [];
  const sharedVolumes: string[] = [];
  const present = (): MockContainer[] => containers.filter(({ isRemoved }) => !isRemoved);

  function inspect({ Id, name, state, Labels, HostConfig }: MockContainer): object {
    // A port that was left to the engine leads back to the mock, so that nothing else is connected to.
    const ports = Object.entries(HostConfig.PortBindings ?? {}).map(([key, [first]]) => [
      key,
      [{ HostIp: first?.HostIp ?? '0.0.0.0', HostPort: String(Number(first?.HostPort) || port) }],
    ]);
    return {
      Id,
      Name: `/${name}`,
      Config: { Hostname: Id, Labels },
      HostConfig,
      State: { Running: state === 'running', ExitCode: 1, Health: { Status: 'healthy' } },
      NetworkSettings: { Ports: Object.fromEntries(ports), Networks: {} },
    };
  }

  function act(container: MockContainer, action: string): [status: number, body?: object] {
    const isRunning = container.state === 'running';
    if (action === 'json') return [200, inspect(container)];
    if (action === 'logs') return [200, framed(LOG)];
    if (action === 'archive') return [200];
    if (action === 'start') {
      const open = present().flatMap((other) => (other.state === 'running' ? volumesOf(other) : []));
      sharedVolumes.push(...volumesOf(container).filter((volume) => open.includes(volume)));
      container.state = 'running';
    } else if (action === 'stop') {
      if (!isRunning) return [304];
      // A shell as the first process ignores SIGTERM, so the engine ends by killing it.
      container.state = container.Entrypoint?.[0]?.endsWith('sh') ? 'killed' : 'stopped';
    } else if (action === 'remove') {
      if (isRunning) container.state = 'killed';
      container.isRemoved = true;
    } else return [500, { message: `the mock has no ${action}` }];
    return [204];
  }

  function answer({ pathname, searchParams }: URL, body: string): [status: number, body?: object] {
    const [kind, id, action = 'remove'] = pathname.replace(/^(\/v[\d.]+)?\//, '').split('/');
    if (kind !== 'containers') return [200, {}];
    if (id === 'json') {
      const listed = present().map((each) => ({
        Id: each.Id,
        Labels: {},
        Mounts: volumesOf(each).map((Name) => ({ Name })),
      }));
      return [200, listed];
    }
    if (id === 'create') {
      const Id = randomUUID();
      const name = searchParams.get('name') ?? Id;
      if (present().some((other) => other.name === name)) return [409, { message: 'the name is in use' }];
      containers.push({
        ...(JSON.parse(body) as CreateRequest),
        Id,
        name,
        state: 'created',
        isRemoved: false,
      });
      return [201, { Id }];
    }
    const container = present().find(({ Id, name }) => id === Id || id === name);
    return container ? act(container, action) : [404, { message: 'no such container' }];
  }

  const server = createServer((request, response) => {
    void text(request).then((given) => {
      const [status, body] = answer(new URL(request.url ?? '', 'http://127.0.0.1'), given);
      response.writeHead(status).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `tcp://127.0.0.1:${port}`,
    containers,
    sharedVolumes,
    close: () => server.close().closeAllConnections(),
  };
}
