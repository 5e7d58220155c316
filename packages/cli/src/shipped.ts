import type { Lazy, TitleDefinition } from '@banca/sdk/definition';

/** The titles that come with Banca, in the lobby's order. Each is imported on demand, from `services/ID`. */
export const SHIPPED_TITLES = {
  flip: () => import('@banca/flip'),
  'cyber-sampa': () => import('@banca/cyber-sampa'),
  'besouro-turbo': () => import('@banca/besouro-turbo'),
} satisfies Record<string, Lazy<TitleDefinition>>;

export type ShippedId = keyof typeof SHIPPED_TITLES;
export const SHIPPED_IDS = Object.keys(SHIPPED_TITLES) as readonly ShippedId[];
