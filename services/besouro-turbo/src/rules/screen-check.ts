import { type Action, DigestWords, offersOf, sha256Hex, type Title, type Words } from 'banca/sdk';
import { besouroResult, type Prize } from './schemas.ts';
import { readMaths } from './maths.ts';
import { describePrize } from './prize-table.ts';
import { fouls, PATTERN_PAYS, rule } from './referee.ts';
import { SHIPPED_MATHS, SHIPPED_TABLES } from './shipped.ts';
import { type BesouroTypes, besouroTurbo } from './title.ts';

const STAKE_CENTS = 500;
const FOUR_BINGOS = 400;
const MAX_EXAMPLES = 10;
const LABEL = { seriesId: '500-1', ticketId: `TKT-19-20260101-${'0'.repeat(20)}`, tableVersion: '', row: 0 };
const maths = readMaths(SHIPPED_MATHS);

export interface ScreenReport {
  seed: string;
  tickets: number;
  /** Different prizes among the tickets. */
  prizes: number;
  /** Selectable numbers, each of which was bought. */
  selections: number;
  faultyTickets: number;
  examples: { ticket: number; prize: string; faults: string[] }[];
}

/** Not only the shipped prizes: every one that a published table may hold. */
export function everyPrize(): Prize[] {
  return [null, ...Object.keys(PATTERN_PAYS)]
    .flatMap((zBallPattern) =>
      Array.from({ length: FOUR_BINGOS + 1 }, (_, cardsMultiple) => ({ cardsMultiple, zBallPattern })),
    )
    .filter((prize) => maths.marker.canShow(prize));
}

/** Plays one ticket, with every answer to its offer, and lists what the referee finds wrong with it. */
export function judgeTicket(
  prize: Prize,
  words: Words,
  title: Title<BesouroTypes> = besouroTurbo,
): { faults: string[]; selections: number } {
  const input = { bet: { stakeCents: STAKE_CENTS }, basis: null, draw: { ...LABEL, ...prize } };
  const play = title.open(maths, input, [words, words]);
  const shown = besouroResult.parse(title.view(maths, play, { roundId: '', serverSeedHash: '' }));
  const paidAfter = (action: Action): number =>
    title.payout(maths, title.choices?.act(maths, play, action) ?? play);
  const { total, extras } = rule(shown);
  const faults = fouls(shown);
  if (total !== prize.cardsMultiple)
    faults.push(`${total > prize.cardsMultiple ? 'over' : 'under'}-win: the cards show ${total}×`);
  if (title.payout(maths, play) !== total * STAKE_CENTS) faults.push('the payout is not the screen');

  const atRisk = prize.zBallPattern === null ? undefined : PATTERN_PAYS[prize.zBallPattern];
  const due = [...extras].flatMap(([number, extra]) => (extra === atRisk ? number : []));
  const zBalls = offersOf(title, maths, play).filter(({ action }) => action.type === 'zball');
  if (zBalls.map(({ action }) => Number(action.number)).join() !== due.sort((a, b) => a - b).join())
    faults.push('the wrong numbers are selectable');
  if (atRisk === undefined) return { faults, selections: 0 };

  if (due.length === 0) faults.push('no number wins the Z-Ball prize');
  if (paidAfter({ type: 'decline' }) !== total * STAKE_CENTS) faults.push('declining changes the win');
  for (const { action, costCents } of zBalls) {
    const paysRight = paidAfter(action) === (prize.cardsMultiple + atRisk) * STAKE_CENTS;
    if (!paysRight || costCents * 100 !== atRisk * STAKE_CENTS * 80)
      faults.push(`number ${Number(action.number)} pays or costs amiss`);
  }
  return { faults, selections: zBalls.length };
}

/** Even tickets go round every prize that a screen can show, and odd ones round the production table's. */
export function checkScreens(
  tickets: number,
  seed: string,
  onProgress?: (done: number, total: number) => void,
): ScreenReport {
  const all = everyPrize();
  const seen = new Set<string>();
  const report: ScreenReport = { seed, tickets, prizes: 0, selections: 0, faultyTickets: 0, examples: [] };
  for (let ticket = 0; ticket < tickets; ticket++) {
    const among: readonly Prize[] = ticket % 2 === 0 ? all : SHIPPED_TABLES.production.rows;
    const prize = among[(ticket >> 1) % among.length];
    if (!prize) throw new Error('there are no prizes to check');
    const { faults, selections } = judgeTicket(prize, new DigestWords(sha256Hex(`${seed}:${ticket}`)));
    seen.add(describePrize(prize));
    report.selections += selections;
    if (faults.length > 0 && report.faultyTickets++ < MAX_EXAMPLES)
      report.examples.push({ ticket, prize: describePrize(prize), faults });
    onProgress?.(ticket + 1, tickets);
  }
  return { ...report, prizes: seen.size };
}
