import type { BesouroDraw, PrizeRow, PrizeTableFile } from './schemas.ts';
import {
  countOf,
  drawTicket,
  mathVersionOf,
  offersOf,
  oneOf,
  ONLY_VARIANT,
  type Outcome,
  type ParSheet,
  type SimulatedPlayer,
  type Study,
  seriesIdOf,
  unsoldAtOpening,
} from 'banca/sdk';
import { detailsOf } from './details.ts';
import { readMaths, zBallMultiple } from './maths.ts';
import { answerOffer } from './play.ts';
import { describePrize, figuresOf, readPrizeTable, sumOver, tableVersionOf } from './prize-table.ts';
import { PROFILES, SHIPPED_MATHS, SHIPPED_TABLES } from './shipped.ts';
import { type BesouroTypes, besouroTurbo } from './title.ts';
import { zBallCost } from './z-ball.ts';

const STAKE_CENTS = 500;
const STRATEGIES = { 'buy-all': 'Buys every Z-Ball', 'decline-all': 'Declines every Z-Ball' };
const maths = readMaths(SHIPPED_MATHS);

function parSheet(file: unknown): ParSheet {
  const table = readPrizeTable(maths, file);
  const { tickets, rtp, rtpWithoutZBall, hitRate, zBallRate } = figuresOf(maths, table);
  const mean = (value: (row: PrizeRow) => number): number => sumOver(table, value) / tickets;
  const deviation = (value: (row: PrizeRow) => number): number =>
    Math.sqrt(mean((row) => value(row) ** 2) - mean(value) ** 2);
  const zBall = (row: PrizeRow): number => zBallMultiple(maths, row.zBallPattern);
  const whole = (row: PrizeRow): number => row.cardsMultiple + zBall(row);
  const stakesWagered = 1 + zBallCost(mean(zBall));
  const pays = table.rows
    .filter((row) => whole(row) > 0)
    .map((row) => ({ label: describePrize(row), multiple: whole(row), probability: row.tickets / tickets }))
    .sort((a, b) => b.multiple - a.multiple);
  return {
    game: besouroTurbo.id,
    variant: table.name,
    mathVersion: mathVersionOf(ONLY_VARIANT, SHIPPED_MATHS),
    tableVersion: tableVersionOf(table),
    stakesCents: maths.stakesCents,
    rtp,
    lowestRtp: rtpWithoutZBall,
    parts: { cards: rtpWithoutZBall / stakesWagered, zBall: mean(zBall) / stakesWagered },
    hitRate,
    standardDeviation: deviation(whole),
    topPrize: pays.reduce((top, pay) => (pay.multiple > top.multiple ? pay : top)),
    pays,
    figures: {
      tickets,
      rtpWithEveryZBall: rtp,
      rtpWithoutZBall,
      zBallRate,
      hitRateWithEveryZBall: mean((row) => Number(whole(row) > 0)),
      standardDeviationWithoutZBall: deviation((row) => row.cardsMultiple),
    },
  };
}

/** A ticket for each row of the table. */
function drawsOf(table: PrizeTableFile): BesouroDraw[] {
  const label = {
    seriesId: seriesIdOf(STAKE_CENTS, 1),
    ticketId: 'simulated',
    tableVersion: tableVersionOf(table),
  };
  return table.rows.map(({ cardsMultiple, zBallPattern }, row) => ({
    ...label,
    row,
    cardsMultiple,
    zBallPattern,
  }));
}

/** Buys one series after another, ticket by ticket, and is paid by what each screen shows. */
function player(file: unknown, strategy: string): SimulatedPlayer {
  if (!Object.hasOwn(STRATEGIES, strategy)) throw new Error(`there is no strategy named ${strategy}`);
  const table = readPrizeTable(maths, file);
  const buys = strategy === 'buy-all';
  const { rtp, rtpWithoutZBall } = figuresOf(maths, table);
  const draws = drawsOf(table);
  const bet = { stakeCents: STAKE_CENTS };
  let unsold = unsoldAtOpening(table);
  return {
    stakeCents: STAKE_CENTS,
    expectedRtp: buys ? [rtp, rtp] : [rtpWithoutZBall, rtpWithoutZBall],
    play(words): Outcome {
      if (countOf(unsold) === 0) unsold = unsoldAtOpening(table);
      const draw = draws[drawTicket(unsold, words).row] ?? null;
      const play = besouroTurbo.open(maths, { bet, basis: null, draw }, [words, words]);
      const offer = offersOf(besouroTurbo, maths, play).at(buys ? 0 : -1);
      return {
        wageredCents: STAKE_CENTS + (offer?.costCents ?? 0),
        winCents: besouroTurbo.payout(maths, offer ? answerOffer(play, offer.action) : play),
      };
    },
  };
}

export const besouroTurboStudy: Study<BesouroTypes> = {
  game: besouroTurbo.id,
  shipped: SHIPPED_TABLES,
  profiles: PROFILES,
  strategies: STRATEGIES,
  usualRounds: 200_000,
  parSheet,
  details: (file) => detailsOf(maths, readPrizeTable(maths, file)),
  player,
  terms: ['Z-Ball'],
  /** Every prize is as likely as any other here, so that the rarest are played too. */
  sampleInput({ stakesCents }, words) {
    const draw = oneOf(words, drawsOf(SHIPPED_TABLES.production));
    return { bet: { stakeCents: oneOf(words, stakesCents) }, basis: null, draw };
  },
  // The screen is shown whole before the offer, and a Z-Ball's prize is sure.
  redraw: 'nothing hidden',
};
