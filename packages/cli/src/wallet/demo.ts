import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Casino } from '@banca/casino/casino';
import { randomFaults } from '@banca/casino/faults';
import { lobbyRoutes } from '@banca/casino/lobby';
import { serveCasino } from '@banca/casino/server';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { CURRENCY } from '@banca/contracts/values';
import type { DialectName } from '@banca/dialects/dialects';
import { startSandbox } from '@banca/local/sandbox';
import { callGateway } from '../gateway-client.ts';
import type { GatewayOptions } from '../gateway-options.ts';
import { stopOnSignal } from '../signals.ts';
import { type TitleOptions, titlesOf } from '../titles/option.ts';

export interface DemoOptions extends TitleOptions {
  dialect: DialectName;
  port: number;
  faults?: number;
  url?: string;
  data: string;
  operator: string;
}

const ACCOUNT = { playerId: 'ana', currency: CURRENCY };
const FIRST_BALANCE_CENTS = 100_000;
const RANDOM_RANGE = 2 ** 32;

export async function runDemo(options: DemoOptions): Promise<void> {
  const undo: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0)) await step();
  };

  /** The casino's books are in memory, so the sandbox's data goes with them. */
  async function startBanca(): Promise<GatewayOptions> {
    const data = mkdtempSync(join(tmpdir(), 'banca-demo-'));
    undo.push(() => rmSync(data, { recursive: true, force: true }));
    const place = { dataDir: data, host: '127.0.0.1', port: 0 };
    const sandbox = await startSandbox({ ...place, env: process.env, titles: await titlesOf(options) });
    undo.unshift(() => sandbox.stop());
    return { url: sandbox.url, data };
  }

  try {
    const banca = options.url === undefined ? await startBanca() : { url: options.url, data: options.data };
    const id = options.operator;
    const name = 'Demo casino';
    const { operators } = await callGateway(banca, ADMIN_ROUTES.operators);
    if (operators.some((other) => other.id === id && other.name !== name))
      throw new Error(
        `the operator ${id} is not a demo casino, and its wallet would be replaced; give another --operator`,
      );

    const casino = new Casino(id, options.dialect);
    casino.books.deposit(ACCOUNT.playerId, ACCOUNT.currency, FIRST_BALANCE_CENTS);
    casino.faultFor = randomFaults(options.faults ?? 0, () => randomInt(RANDOM_RANGE) / RANDOM_RANGE);
    const { games } = await callGateway(banca, PUBLIC_ROUTES.games);
    const lobby = { bancaUrl: banca.url, games, account: ACCOUNT };
    const server = await serveCasino(casino, options.port, (routes) => lobbyRoutes(routes, casino, lobby));
    undo.push(() => server.stop());

    const body = { name, wallet: await casino.newSettings(server.walletUrl) };
    casino.trust((await callGateway(banca, ADMIN_ROUTES.putOperator, { params: { id }, body })).wallet);
    const { key, keyId } = await callGateway(banca, ADMIN_ROUTES.createKey, {
      params: { id },
      body: { name: 'demo', role: 'manager' },
    });
    // The key is printed, and a running Banca outlives the demo. One that has stopped first cannot be told.
    if (options.url !== undefined)
      undo.push(() =>
        callGateway(banca, ADMIN_ROUTES.revokeKey, { params: { id, keyId } }).catch(() =>
          console.error(`banca: the key ${keyId} of ${id} could not be revoked`),
        ),
      );
    stopOnSignal(stop);
    console.log(`The casino's lobby is ready at ${server.url}`);
    console.log(`Its ${options.dialect} wallet: ${server.walletUrl}`);
    console.log(`Banca's back office: ${banca.url}/back-office`);
    console.log(`The casino's key there: ${key}`);
    console.log(`To reconcile, save ${server.url}/statement.csv and run:`);
    console.log(`  BANCA_OPERATOR_KEY=${key} banca reconcile statement.csv --url ${banca.url}`);
  } catch (error) {
    await stop();
    throw error;
  }
}
