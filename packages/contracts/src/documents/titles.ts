import { z } from 'zod';
import type { AnyBet } from '../round.ts';
import type { Route } from '../route.ts';
import { BESOURO_ROUTES } from '../routes/series.ts';
import { FLIP_ROUTES, TITLE_ROUTES } from '../routes/services.ts';
import type { Game } from '../services.ts';
import { besouroBet, besouroInfo, besouroResult } from '../titles/besouro-turbo.ts';
import { cyberSampaBet, cyberSampaInfo, cyberSampaResult } from '../titles/cyber-sampa.ts';
import { flipBet, flipInfo, flipResult } from '../titles/flip.ts';

/** What the API documents say of a title. */
export interface TitleContract {
  name: string;
  bet: z.ZodObject;
  exampleBet: AnyBet;
  result: z.ZodObject;
  info: z.ZodObject;
  actions?: Record<string, z.ZodObject>;
  /** Those of its service that not every title has. */
  routes?: Record<string, Route>;
}

export const TITLE_CONTRACTS: Record<Game, TitleContract> = {
  flip: {
    name: 'FLIP',
    bet: flipBet,
    exampleBet: { caseId: 'boteco', stakeCents: 100 },
    result: flipResult,
    info: flipInfo,
    routes: FLIP_ROUTES,
  },
  'cyber-sampa': {
    name: 'Cyber Sampa',
    bet: cyberSampaBet,
    exampleBet: { stakeCents: 100 },
    result: cyberSampaResult,
    info: cyberSampaInfo,
    actions: {
      nudge: z
        .object({ type: z.literal('nudge'), reel: z.int() })
        .describe('Moves a reel on by one stop, for free; expiry takes the best'),
    },
    routes: { quotes: TITLE_ROUTES.quotes },
  },
  'besouro-turbo': {
    name: 'Besouro Turbo',
    bet: besouroBet,
    exampleBet: { stakeCents: 100 },
    result: besouroResult,
    info: besouroInfo,
    actions: {
      zball: z
        .object({ type: z.literal('zball'), number: z.int() })
        .describe("Buys the Z-Ball for the offer's costCents"),
      decline: z.object({ type: z.literal('decline') }).describe('Declines the Z-Ball, as expiry does'),
    },
    routes: BESOURO_ROUTES,
  },
};
