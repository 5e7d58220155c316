import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import type { Host } from '@banca/local/child';
import { ensureKafkaJars } from '@banca/local/kafka-jars';
import { ensureTool, isRoot, runProgram } from '@banca/local/tools';

const OUTER_NETWORK = 'CHAOS_OUTER_NETWORK';
const SUBNET = '10.77.0';
const ROUTER = `${SUBNET}.1`;
/** Follows the primary database from host to host. */
export const FLOATING_ADDRESS = `${SUBNET}.250`;

export type Undo = () => void;

export interface Network {
  /** This process, which holds the players and the casino. */
  own: Host;
  hosts: readonly Host[];
  addHost(): Promise<Host>;
  /** Drops every packet from one of `from` to one of `to`, and tells neither. */
  cut(from: readonly Host[], to: readonly Host[]): Undo;
  /** Packets queue at this rate each way, and are dropped past 300 ms. */
  slow(host: Host, megabits: number): Undo;
  float(host: Host): void;
  close(): void;
}

function ownNetwork(): string {
  return readlinkSync('/proc/self/ns/net');
}

export function isInNamespaces(): boolean {
  const outer = process.env[OUTER_NETWORK];
  return outer !== undefined && outer !== ownNetwork();
}

/** Runs this command again with a network and mounts of its own, which end with it. Returns its exit code. */
export async function rerunInNamespaces(): Promise<number> {
  const needs = '--cluster needs Linux and the right to make network namespaces and mounts, as root has';
  if (process.platform !== 'linux' || !isRoot()) throw new Error(needs);
  await runProgram('unshare', ['--net', '--mount', 'true']).catch((error: Error) => {
    throw new Error(`${needs}: ${error.message}`);
  });
  // Nothing can be fetched from inside.
  await ensureKafkaJars(await ensureTool('java'));
  for (const tool of ['postgres', 'ip', 'tc', 'openssl'] as const) await ensureTool(tool);
  const command = [process.execPath, '--import', import.meta.resolve('tsx/esm'), ...process.argv.slice(1)];
  const child = spawn('unshare', ['--net', '--mount', ...command], {
    stdio: 'inherit',
    env: { ...process.env, [OUTER_NETWORK]: ownNetwork() },
  });
  process.once('SIGTERM', () => child.kill());
  return ((await once(child, 'exit')) as [number | null])[0] ?? 2;
}

/** Hosts that each have one link, to a router. Every one is a network namespace. */
export async function startNetwork(): Promise<Network> {
  if (!isInNamespaces()) throw new Error("a test network is never added to the machine's own");
  const [ip, tc] = [await ensureTool('ip'), await ensureTool('tc')];
  const ends: Undo[] = [];
  const links = new Map<Host, string>();
  const hosts: Host[] = [];
  let floatsAt: Host | undefined;

  /** A namespace lasts as long as the process in it, and that as long as its pipe from this one. */
  async function newNamespace(): Promise<string> {
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'echo; read _'], {
      stdio: ['pipe', 'pipe', 'inherit'],
      detached: true,
    });
    ends.push(() => holder.kill());
    await once(holder.stdout, 'readable');
    return `/proc/${holder.pid}/ns/net`;
  }

  function run(namespaceFile: string, program: string, lines: readonly string[]): void {
    execFileSync('nsenter', [`--net=${namespaceFile}`, program, '-batch', '-'], {
      input: lines.map((line) => `${line}\n`).join(''),
    });
  }

  const router = await newNamespace();
  run(router, ip, ['link set lo up', `address add ${ROUTER} dev lo`]);
  const forwarding = 'echo 1 >ip_forward; echo 0 >conf/all/rp_filter; echo 0 >conf/default/rp_filter';
  await runProgram('nsenter', [`--net=${router}`, 'sh', '-ec', `cd /proc/sys/net/ipv4; ${forwarding}`]);

  function join(namespaceFile: string): Host {
    const number = hosts.length + 2;
    const host = { address: `${SUBNET}.${number}`, namespaceFile };
    const link = `host${number}`;
    run(router, ip, [
      `link add name ${link} type veth peer name eth0 netns ${namespaceFile}`,
      `link set ${link} up`,
      `route add ${host.address} dev ${link}`,
    ]);
    run(namespaceFile, ip, [
      'link set lo up',
      'link set eth0 up',
      `address add ${host.address} dev eth0`,
      `route add ${SUBNET}.0/24 via ${ROUTER} dev eth0 onlink src ${host.address}`,
    ]);
    links.set(host, link);
    hosts.push(host);
    return host;
  }

  return {
    own: join(`/proc/${process.pid}/ns/net`),
    hosts,
    addHost: async () => join(await newNamespace()),
    cut(from, to) {
      const addresses = to.flatMap((host) => [
        host.address,
        ...(host === floatsAt ? [FLOATING_ADDRESS] : []),
      ]);
      const rules = from.flatMap((host) =>
        addresses.map((each) => `iif ${links.get(host)} to ${each} blackhole`),
      );
      const apply = (verb: string): void =>
        run(
          router,
          ip,
          rules.map((rule) => `rule ${verb} priority 1 ${rule}`),
        );
      apply('add');
      return () => apply('delete');
    },
    slow(host, megabits) {
      function apply(verb: string, queue = ''): void {
        run(router, tc, [`qdisc ${verb} dev ${links.get(host)} root ${queue}`]);
        run(host.namespaceFile, tc, [`qdisc ${verb} dev eth0 root ${queue}`]);
      }
      apply('add', `tbf rate ${megabits}mbit burst 16kb latency 300ms`);
      return () => apply('delete');
    },
    float(host) {
      run(host.namespaceFile, ip, [`address replace ${FLOATING_ADDRESS} dev lo`]);
      run(router, ip, [`route replace ${FLOATING_ADDRESS} via ${host.address} dev ${links.get(host)}`]);
      floatsAt = host;
    },
    close() {
      for (const end of ends) end();
    },
  };
}
