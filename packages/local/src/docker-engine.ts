import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ContainerRuntimeClient,
  getContainerRuntimeClient,
  type StartedTestContainer,
} from 'testcontainers';
import type { Restartable } from './child.ts';

/** Within the 30 s that the command allows for its whole stop. */
const STOP_SECONDS = 20;
const WATCH_MS = 1000;

export interface Container extends Restartable {
  stop(): Promise<unknown>;
}

/**
 * Testcontainers publishes every port on all interfaces, and has no setting for it. The request is amended
 * here, so that its own helper container, which deletes others on demand, is covered too.
 */
function publishOnLoopback({ container }: ContainerRuntimeClient): void {
  const create = container.create.bind(container);
  container.create = (options) => {
    const ports = (options.HostConfig?.PortBindings ?? {}) as Record<string, { HostIp?: string }[]>;
    for (const binding of Object.values(ports).flat()) binding.HostIp = '127.0.0.1';
    return create(options);
  };
}

let connecting: Promise<ContainerRuntimeClient> | undefined;

/** Rejects with the reason if there is no engine whose loopback is this machine's. */
export function connectEngine(): Promise<ContainerRuntimeClient> {
  connecting ??= (async (): Promise<ContainerRuntimeClient> => {
    const client = await getContainerRuntimeClient().catch(() => {
      throw new Error('no Docker engine answers');
    });
    const { host } = client.info.containerRuntime;
    if (!['localhost', '127.0.0.1'].includes(host))
      throw new Error(
        `Docker's engine is at ${host}, and Kafka, which has no password, is published on loopback only`,
      );
    publishOnLoopback(client);
    return client;
  })();
  return connecting;
}

/** 304 is for a container that has stopped, 404 for one that has gone, and 409 for one that is going. */
function unlessDone(error: unknown): void {
  if (![304, 404, 409].includes((error as { statusCode: number }).statusCode)) throw error;
}

/** A killed start leaves its containers running, and two servers on one volume lose commits. */
export async function removeLeftovers(name: string, volume: string): Promise<void> {
  const { dockerode } = (await connectEngine()).container;
  // Version 1.0.0 gave its containers no names, so those are known by their volume.
  const users = (await dockerode.listContainers({ all: true })).filter(({ Mounts }) =>
    Mounts?.some(({ Name }) => Name === volume),
  );
  for (const id of [...users.map(({ Id }) => Id), name]) {
    await dockerode.getContainer(id).stop({ t: STOP_SECONDS }).catch(unlessDone);
    await dockerode.getContainer(id).remove({ force: true }).catch(unlessDone);
  }
}

/** `start` makes a new container each time, on the same port and volume. */
export async function keepContainer(
  name: string,
  start: () => Promise<StartedTestContainer>,
): Promise<Container> {
  const { dockerode } = (await connectEngine()).container;
  let starting = start();
  let watched: StartedTestContainer | undefined = await starting;

  async function stop(): Promise<void> {
    const container = await starting.catch(() => undefined);
    watched = undefined;
    await container?.stop({ timeout: STOP_SECONDS * 1000 }).catch(unlessDone);
  }

  /** An engine that does not answer says nothing of the container, so it is asked again. */
  async function endOf(container: StartedTestContainer): Promise<string | undefined> {
    return dockerode
      .getContainer(container.getId())
      .inspect()
      .then(
        ({ State }) => (State.Running ? undefined : `exit code ${State.ExitCode}`),
        ({ statusCode }: { statusCode?: number }) =>
          statusCode === 404 ? 'its container was removed' : undefined,
      );
  }

  async function watch(listener: (how: string) => void): Promise<void> {
    for (;;) {
      await sleep(WATCH_MS, undefined, { ref: false });
      const container = watched;
      const how = container && (await endOf(container));
      if (!how || watched !== container) continue;
      watched = undefined;
      listener(how);
    }
  }

  return {
    name,
    stop,
    onDeath: (listener) => void watch(listener),
    async restart(): Promise<void> {
      starting = stop().then(start);
      watched = await starting;
    },
  };
}
