import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { PROTOCOLS } from '@banca/casino/protocols';
import type { DialectName } from '@banca/dialects/dialects';
import { DEPOSIT_CENTS } from './load.ts';

const RICH = { playerId: '', currency: 'BRL', balanceCents: DEPOSIT_CENTS };
const HEAD = /^POST (\S+).*?content-length: (\d+).*?\r\n\r\n/s;

/**
 * Confirms every call after a wait. A real wallet has a machine of its own, and this one takes its time from Banca's
 * cores. So it keeps no books, checks no signature, and knows only the HTTP that Banca sends: ASCII, one call at a time.
 */
export async function serveYesWallet(
  dialect: DialectName,
  delayMs: number,
): Promise<{ url: string; stop(): void }> {
  const protocol = PROTOCOLS[dialect];
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    let received = '';
    sockets.add(socket.on('error', () => undefined));
    socket.on('data', (chunk) => {
      received += chunk.toString('latin1');
      const [head = '', path = '', length] = HEAD.exec(received) ?? [];
      if (received.length !== head.length + Number(length)) return;
      const call: unknown = JSON.parse(received.slice(head.length));
      received = '';
      const { body } = protocol.reply(call, protocol.order(path, call), RICH);
      const headers = `content-type: application/json\r\ncontent-length: ${body.length}\r\nkeep-alive: timeout=72`;
      setTimeout(() => socket.write(`HTTP/1.1 200 OK\r\n${headers}\r\n\r\n${body}`), delayMs);
    });
  });
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
