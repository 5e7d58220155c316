import { instant } from '@banca/runtime/db/columns';
import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';

export const sessions = pgTable(
  'sessions',
  {
    id: uuid('id').primaryKey(),
    /** The token itself is never stored. */
    tokenHash: text('token_hash').notNull().unique(),
    playerId: text('player_id').notNull(),
    game: text('game'),
    locale: text('locale').$type<'pt-BR' | 'en'>(),
    returnUrl: text('return_url'),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index('sessions_by_expiry').on(table.expiresAt)],
);
export type SessionRow = typeof sessions.$inferSelect;
