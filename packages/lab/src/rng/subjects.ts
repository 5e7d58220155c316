import { BALL_COUNT, NUMBER_COUNT } from '@banca/contracts/titles/besouro-turbo';
import { REEL_COUNT } from '@banca/contracts/titles/cyber-sampa';
import { ROLL_COUNT } from '@banca/contracts/titles/flip';
import { Dice } from '@banca/besouro-turbo/rules/dice';
import { SHIPPED_TABLES } from '@banca/besouro-turbo/rules/shipped';
import { SHIPPED_REEL_SET } from '@banca/cyber-sampa/rules/shipped';
import { integersBelow, type Scaling } from './source.ts';

/** One way in which words are scaled. */
export interface Subject {
  name: string;
  range: number;
  perRound: number;
  scaling: Scaling;
}

export function integerSubject(name: string, range: number, perRound: number): Subject {
  return { name, range, perRound, scaling: integersBelow(range) };
}

const stripLengths = new Set(SHIPPED_REEL_SET.reels.map((strip) => strip.length));
const seriesSize = SHIPPED_TABLES.production.rows.reduce((sum, row) => sum + row.tickets, 0);

export const SUBJECTS: readonly Subject[] = [
  integerSubject('flip-roll', ROLL_COUNT, 1),
  ...[...stripLengths].map((length) => integerSubject('cyber-sampa-stop', length, REEL_COUNT)),
  integerSubject('besouro-turbo-ticket', seriesSize, 1),
  {
    name: 'besouro-turbo-screen',
    range: NUMBER_COUNT,
    perRound: BALL_COUNT,
    scaling(words) {
      const dice = new Dice(words);
      return () => dice.pick(NUMBER_COUNT);
    },
  },
  // A quarter of all words must be skipped for this range, so a plain modulo would fail at once.
  integerSubject('modulo-bias', 3 * 2 ** 30, 16),
];
