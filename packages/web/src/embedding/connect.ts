import { sessionEnded } from '@banca/sdk/ui/api/client';
import { shownBalance } from '@banca/sdk/ui/session/balance';
import { setMuted } from '@banca/sdk/ui/sound/synth';
import { z } from 'zod';
import { catchUpBalance } from '../session/follow-balance.ts';
import type { Session } from '../session/session.ts';
import { delegated, hostOrigins, paused, tell } from './host.ts';

const command = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(['banca.pause', 'banca.resume', 'banca.mute', 'banca.unmute', 'banca.refreshBalance']),
  }),
  z.object({
    type: z.literal('banca.delegate'),
    cashier: z.boolean().default(false),
    exit: z.boolean().default(false),
  }),
]);

function obey({ source, origin, data }: MessageEvent<unknown>): void {
  const given = source === parent && hostOrigins.get().includes(origin) && command.safeParse(data).data;
  if (!given) return;
  if (given.type === 'banca.delegate') delegated.set(given);
  else if (given.type === 'banca.refreshBalance') catchUpBalance();
  else if (given.type === 'banca.pause' || given.type === 'banca.resume')
    paused.set(given.type === 'banca.pause');
  else setMuted(given.type === 'banca.mute');
}

/** Starts the exchange of messages with the operator's page, if this one is in a frame. */
export function connectToHost({ operator, sessionId, game, currency }: Session): void {
  if (parent === window) return;
  hostOrigins.set(operator.origins);
  addEventListener('message', obey);
  let told: number | null = null;
  shownBalance.subscribe(() => {
    const balanceCents = shownBalance.get()?.cents ?? null;
    if (balanceCents !== told) tell('balance', { balanceCents, currency });
    told = balanceCents;
  });
  const stop = sessionEnded.subscribe(() => {
    if (!sessionEnded.get()) return;
    stop();
    tell('sessionEnded');
  });
  tell('ready', { sessionId, game, currency });
}
