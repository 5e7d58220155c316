import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Env } from '@banca/runtime/config';
import { bearerToken, sameKey } from '@banca/runtime/http/keys';
import { causeOf } from '@banca/runtime/log';
import type { PGlite } from '@electric-sql/pglite';
import { readIfThere } from './lock.ts';

/*
 * PGlite allows one process, so a running sandbox hands out copies of its database, and reseals it. It is asked on loopback,
 * under a token that only the data folder's owner can read: a socket file's path could be too long to bind.
 */

const ADDRESS_FILE = 'sandbox.json';
const COPY_NAME = /^pglite-copy-\w{6}$/;

/** Play waits while the files are copied, and no longer. Returns the way to stop. */
export async function offerCopies(
  dataDir: string,
  folder: string,
  pglite: PGlite,
  reseal: (keys: Env) => Promise<object>,
): Promise<() => void> {
  const token = randomBytes(24).toString('hex');
  // An audit that was interrupted leaves its copy behind.
  for (const name of readdirSync(dataDir))
    if (COPY_NAME.test(name)) rmSync(join(dataDir, name), { recursive: true, force: true });

  async function makeCopy(): Promise<string> {
    const copy = await mkdtemp(join(dataDir, 'pglite-copy-'));
    try {
      await pglite.transaction(async (tx) => {
        await tx.exec('checkpoint');
        await cp(folder, copy, { recursive: true });
      });
      return basename(copy);
    } catch (error) {
      await rm(copy, { recursive: true, force: true });
      throw error;
    }
  }

  const server = createServer((request, response) => {
    if (!sameKey(bearerToken(request.headers.authorization), token))
      return void response.writeHead(401).end('the token is wrong');
    const work =
      request.url === '/reseal'
        ? json(request).then(async (keys) => JSON.stringify(await reseal(keys as Env)))
        : makeCopy();
    work.then(
      (reply) => response.end(reply),
      (error: unknown) => response.writeHead(500).end(causeOf(error)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const file = join(dataDir, ADDRESS_FILE);
  writeFileSync(file, JSON.stringify({ port: (server.address() as AddressInfo).port, token }), {
    mode: 0o600,
  });
  return () => {
    rmSync(file, { force: true });
    server.close().closeAllConnections();
  };
}

/** A running sandbox's answer, or undefined if none is running. */
export async function askSandbox(
  dataDir: string,
  task: 'copy' | 'reseal',
  body?: string,
): Promise<string | undefined> {
  const text = readIfThere(join(dataDir, ADDRESS_FILE));
  if (!text) return undefined;
  const { port, token } = JSON.parse(text) as { port: number; token: string };
  const reply = await fetch(`http://127.0.0.1:${port}/${task}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body,
  }).catch(() => undefined);
  const answer = await reply?.text();
  if (reply?.ok === false)
    throw new Error(`the sandbox could not ${task} its database: ${answer?.slice(0, 200)}`);
  return answer;
}

/** The folder of a fresh copy of a running sandbox's database, for the caller to delete. Undefined if none is offered. */
export async function askForCopy(dataDir: string): Promise<string | undefined> {
  const name = await askSandbox(dataDir, 'copy');
  if (name === undefined) return undefined;
  if (!COPY_NAME.test(name))
    throw new Error(`the sandbox could not copy its database: ${name.slice(0, 200)}`);
  return join(dataDir, name);
}
