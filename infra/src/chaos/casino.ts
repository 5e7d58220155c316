import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import tls from 'node:tls';
import { Casino } from '@banca/casino/casino';
import { randomFaults } from '@banca/casino/faults';
import { serveCasino, WALLET_PATH } from '@banca/casino/server';
import type { DialectName } from '@banca/dialects/dialects';
import { CrowdCasino } from '../crowd/casino.ts';
import type { Dice } from '../crowd/dice.ts';
import type { Site } from './site.ts';

/** A casino whose wallet faults this share of its calls. On a site it is at another host, so it must have TLS. */
export async function startCasino(
  dialect: DialectName,
  faultShare: number,
  dice: Dice,
  site: Site | undefined,
): Promise<{ outside: CrowdCasino; stop(): Promise<void> }> {
  const casino = new Casino('casino', dialect);
  casino.timeoutMs = 2000;
  casino.faultFor = randomFaults(faultShare, () => dice.below(1000) / 1000);
  let plain: Server | undefined;
  const server = await serveCasino(casino, 0, (fastify) => {
    plain = fastify.server;
  });
  if (!site) return { outside: new CrowdCasino(casino, server.walletUrl), stop: () => server.stop() };

  const { address } = site.network.own;
  const { certFile, keyFile } = site.certificate;
  const front = tls.createServer(
    { cert: readFileSync(certFile), key: readFileSync(keyFile), noDelay: true },
    (socket) => plain?.emit('connection', socket),
  );
  front.on('connection', (socket) => socket.unref());
  await once(front.listen(0, address).unref(), 'listening');
  const walletUrl = `https://${address}:${(front.address() as AddressInfo).port}${WALLET_PATH}`;
  return { outside: new CrowdCasino(casino, walletUrl), stop: () => server.stop() };
}
