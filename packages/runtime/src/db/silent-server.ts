import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const SUSPECT_AFTER_MS = 2000;
/** Counted in steps, so that a pause of this process is not taken for the server's. */
const PATIENCE = { steps: 6, stepMs: 500 };
/** GSSENCRequest, which a server or pooler answers before any login, and does not log. */
const GREETING = Buffer.from([0, 0, 0, 8, 4, 210, 22, 48]);

async function answers(host: string, port: number): Promise<boolean> {
  let hasAnswered = false;
  const hear = (): void => {
    hasAnswered = true;
  };
  const socket = net.connect({ host, port }, () => socket.write(GREETING));
  socket.on('data', hear).on('end', hear);
  socket.on('error', (error: NodeJS.ErrnoException) => error.code?.endsWith('UNREACH') || hear());
  for (let step = 0; step < PATIENCE.steps && !hasAnswered; step++) await sleep(PATIENCE.stepMs);
  socket.destroy();
  return hasAnswered;
}

export interface SilenceWatch {
  /** Makes the pool's sockets. */
  newSocket: () => net.Socket;
  /** Call as work starts, and its result as the work ends. */
  during(): () => void;
}

/**
 * Tells a slow statement from a cut link or a dead host, on which TCP would wait for minutes. While work is overdue it
 * greets the server on a new connection, and if that gets no answer either, it ends every connection to that address.
 */
export function watchForSilence(): SilenceWatch {
  const servers = new Map<
    string,
    { host: string; port: number; sockets: Set<net.Socket>; isAsked: boolean }
  >();

  function check(): void {
    for (const [address, server] of servers) {
      if (server.isAsked) continue;
      server.isAsked = true;
      const suspects = [...server.sockets];
      void answers(server.host, server.port).then((isThere) => {
        server.isAsked = false;
        if (!isThere) for (const socket of suspects) socket.destroy(new Error(`${address} has gone silent`));
      });
    }
  }

  function add(socket: net.Socket): void {
    const { remoteAddress: host, remotePort: port } = socket;
    // A Unix socket has neither, and cannot be cut.
    if (!host || !port) return;
    const address = `${host}:${port}`;
    const server = servers.get(address) ?? { host, port, sockets: new Set(), isAsked: false };
    servers.set(address, server);
    server.sockets.add(socket);
    socket.once('close', () => {
      server.sockets.delete(socket);
      if (server.sockets.size === 0) servers.delete(address);
    });
  }

  return {
    newSocket() {
      const socket: net.Socket = new net.Socket().once('connect', () => add(socket));
      return socket;
    },
    during() {
      const timer = setInterval(check, SUSPECT_AFTER_MS);
      return () => clearInterval(timer);
    },
  };
}
