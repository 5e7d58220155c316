import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { verificationRecord } from '@banca/contracts/round';
import { refusal } from '@banca/contracts/codes';
import { httpUrl } from '@banca/runtime/config';
import { pathOf } from '@banca/runtime/http/peers';
import { causeOf } from '@banca/runtime/log';
import { check } from '@banca/sdk/check';
import type { Check } from '@banca/sdk/title';
import { z } from 'zod';

const TIMEOUT_MS = 60_000;

const ticket = z.object({ seriesId: z.string(), tableVersion: z.string() });
const described = PUBLIC_ROUTES.game.reply.extend({ series: z.array(ticket).optional() });

/** Asks the gateway whether it ever had the record's maths and, for a ticket, whether its series has that table. */
export async function checkWithServer(input: unknown, url: string): Promise<Check[]> {
  const record = verificationRecord.safeParse(input).data;
  if (!record?.round.mathVersion) return [];
  const { game, mathVersion } = record.round;
  const drawn = ticket.safeParse(record.draw).data;
  const path = pathOf(PUBLIC_ROUTES.game, { game }, { mathVersion, seriesId: drawn?.seriesId });
  const response = await fetch(httpUrl('--url', url).href.replace(/\/$/, '') + path, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Error(`no gateway answers at ${url}: ${causeOf(error.cause ?? error)}`);
  });
  const body: unknown = await response.json().catch(() => undefined);
  const refused = refusal.safeParse(body).data;
  if (response.status === 404 && refused) return [check('server', false, refused.detail)];
  const info = described.safeParse(body).data;
  if (!info)
    throw new Error(
      `${url} answered ${response.status}${refused ? `: ${refused.detail}` : ', and not as a Banca gateway does'}`,
    );
  // A gateway that does not know the question answers with what is on sale.
  if (!JSON.stringify(info).includes(JSON.stringify(mathVersion)))
    return [check('server', false, `the server does not show ${mathVersion}`)];
  const table = info.series?.find(({ seriesId }) => seriesId === drawn?.seriesId)?.tableVersion;
  return [
    check(
      'server',
      table === undefined || table === drawn?.tableVersion,
      `the server has ${mathVersion}${table ? `, and sold this series from ${table}` : ''}`,
    ),
  ];
}
