import { setTimeout as sleep } from 'node:timers/promises';
import { problem } from '@banca/contracts/codes';
import { describeIssues } from '@banca/contracts/values';
import { causeOf } from '@banca/runtime/log';
import type { z } from 'zod';

const TIME_LIMIT_MS = 30_000;
const MAX_TRIES = 10;
const PAUSE_MS = 1000;

/** A long log takes thousands of requests, so a rate limit or a short outage is waited out. */
async function getJson(url: URL): Promise<{ ok: boolean; status: number; body: unknown }> {
  for (let tries = 1; ; tries++) {
    const reply = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT_MS) }).catch((error: unknown) => {
      throw new Error(
        `cannot reach ${url.origin}: ${causeOf((error instanceof Error && error.cause) || error)}`,
      );
    });
    const body: unknown = await reply.json().catch(() => undefined);
    if (![429, 503].includes(reply.status) || tries === MAX_TRIES)
      return { ok: reply.ok, status: reply.status, body };
    await sleep(PAUSE_MS);
  }
}

/** `what` names the reply in errors, as in "a series". */
export async function fetchJson<T>(url: URL, schema: z.ZodType<T>, what: string): Promise<T> {
  const { ok, status, body } = await getJson(url);
  if (!ok) {
    const detail = problem.safeParse(body).data?.detail.replace(/\p{Cc}/gu, '?');
    throw new Error(`${url.pathname} answered ${status}${detail ? `: ${detail}` : ''}`);
  }
  if (body === undefined) throw new Error(`${url.pathname} is not ${what}: the reply is not JSON`);
  const parsed = schema.safeParse(body);
  if (!parsed.success)
    throw new Error(`${url.pathname} is not ${what}: ${describeIssues(parsed.error, 'reply')}`);
  return parsed.data;
}
