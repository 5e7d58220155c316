import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

const handedOut = new Set<number>();

function canListen(port: number, host: string): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(false));
    server.listen(port, host, () => server.close(() => resolve(true)));
  });
}

/** Asked before a start that takes many seconds, rather than found out at its end. */
export async function checkAddress(host: string, port: number): Promise<void> {
  if (!(await canListen(port, host)))
    throw new Error(`cannot listen on ${host} port ${port}; choose another --port or --host`);
}

/** Below the ephemeral range, so no outgoing connection takes the port while its server restarts. */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const port = randomInt(12_000, 32_000);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (await canListen(port, '127.0.0.1')) return port;
  }
  throw new Error('found no free port on 127.0.0.1');
}
