import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Balance } from '@banca/contracts/account';
import type { Controls } from '@banca/contracts/controls';
import type { Operator } from '@banca/contracts/operator';
import type { Round, VerificationRecord } from '@banca/contracts/round';
import type { Session } from '@banca/contracts/routes/public';
import { assetPath } from '@banca/runtime/assets';
import type { Env } from '@banca/runtime/config';
import { newPglite } from '@banca/local/pglite';
import type { PGlite } from '@electric-sql/pglite';

/** What a release told its callers about the database that it left behind. */
export interface Story {
  /** Made up for this fixture, and of no use elsewhere. */
  env: Env;
  stoppedAt: string;
  sessions: Record<string, Session>;
  balances: Record<string, Balance>;
  settled: { playerId: string; round: Omit<Round, 'result'> }[];
  /** Records as players saved them. */
  records: VerificationRecord[];
  /** By the player, who is named for what the round waits for. */
  openRoundIds: Record<string, string>;
  closedSeriesId: string;
  controls: Controls;
  /** From version 1.1. */
  secondOperator?: { key?: string; session: Session; balance: Balance; rounds: Round[]; freeBet: object };
  casino?: {
    key?: string;
    session: Session;
    wallet: Operator['wallet'];
    token?: string;
    paid: Round;
    owed: Round;
  };
}

const FOLDER = assetPath('infra/fixtures/databases');

export function storedVersions(): string[] {
  return readdirSync(FOLDER).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

export function writeFixture(version: string, dump: string, story: Story): string {
  const folder = join(FOLDER, version);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'database.sql'), dump);
  const lines = Object.entries(story).map(
    ([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  writeFileSync(join(folder, 'story.json'), `{\n${lines.join(',\n')}\n}\n`);
  return folder;
}

/** The database with the tables that it had then: no migration of today has run on it. */
export async function openFixture(version: string): Promise<{ database: PGlite; story: Story }> {
  const database = await newPglite();
  await database.exec(readFileSync(join(FOLDER, version, 'database.sql'), 'utf8'));
  await database.exec('reset all');
  return { database, story: JSON.parse(readFileSync(join(FOLDER, version, 'story.json'), 'utf8')) as Story };
}
