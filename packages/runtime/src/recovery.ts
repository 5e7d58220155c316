import type { Route } from '@banca/contracts/route';
import { TOPICS } from '@banca/contracts/topics';
import { instant } from '@banca/contracts/values';
import { z } from 'zod';

/** A count that the database also keeps. Kept outside it, this is what a restore does not turn back. */
export interface RestoreMark {
  /** Undefined if none was ever written here. */
  read(): Promise<number | undefined>;
  write(count: number): Promise<void>;
}

const step = { method: 'POST', caller: 'service', reply: z.object({ count: z.int() }) } as const;

/** The steps of `banca recover`. Only the services that it builds for itself serve them. */
export const RECOVERY_ROUTES = {
  begin: {
    ...step,
    path: '/recovery/begin',
    summary: 'Seed: stop every other replica from rolling, and say when the database was last in use',
    reply: z.object({ lastInUseAt: instant.nullable() }),
  },
  endSessions: { ...step, path: '/recovery/sessions', summary: 'Gateway: end every session' },
  retireSeeds: {
    ...step,
    path: '/recovery/seeds',
    summary: 'Seed: reveal and replace both seeds of every player',
  },
  holdOwed: {
    ...step,
    path: '/recovery/owed',
    summary: "Wallet: hold for staff the wins and rollbacks that were on their way to operators' wallets",
  },
  refuseLostBets: {
    ...step,
    path: '/recovery/lost-bets',
    summary: 'Title: use up the ids of those of these bets that it has no round for',
    body: z.object({ bets: z.array(TOPICS['round.requested'].schema) }),
    bodyLimitBytes: 2 ** 30,
  },
  finishRounds: {
    ...step,
    path: '/recovery/rounds',
    summary:
      'Title: move each open round on by its default, void those set aside, and count those that were open',
  },
  interrupt: { ...step, path: '/recovery/series', summary: 'Title: close what is on sale as interrupted' },
  end: { ...step, path: '/recovery/end', summary: 'Seed: let rolls be made again' },
} as const satisfies Record<string, Route>;
