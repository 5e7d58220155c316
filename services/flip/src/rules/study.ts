import { ROLL_COUNT } from './schemas.ts';
import cases from '../../maths/flip.json' with { type: 'json' };
import {
  mathVersionOf,
  type ParSheet,
  type PayOdds,
  type RoundInput,
  type SimulatedPlayer,
  type Study,
} from 'banca/sdk';
import { type Case, readCase } from './case.ts';
import { checkRtp, flipRolls, itemOdds, OUTCOME_COUNT, rtpOf } from './odds.ts';
import { type FlipTypes, flip } from './title.ts';

function total(pays: readonly PayOdds[], measure: (multiple: number) => number): number {
  return pays.reduce((sum, pay) => sum + pay.probability * measure(pay.multiple), 0);
}

function parSheet(file: unknown): ParSheet {
  const box = readCase(file);
  checkRtp(box);
  const odds = itemOdds(box);
  const rtp = rtpOf(box);
  const pays = odds
    .map(({ item, direct, flipped }) => ({
      label: item.name,
      multiple: item.valueCents / box.priceCents,
      probability: (direct + flipped) / OUTCOME_COUNT,
    }))
    .filter((pay) => pay.probability > 0)
    .sort((a, b) => b.multiple - a.multiple);
  const second =
    odds.reduce((sum, { item, flipped }) => sum + flipped * item.valueCents, 0) /
    OUTCOME_COUNT /
    box.priceCents;
  return {
    game: flip.id,
    variant: box.id,
    mathVersion: mathVersionOf(box.id, file),
    rtp,
    parts: { firstWheel: rtp - second, secondWheel: second },
    hitRate:
      odds.reduce((sum, { item, direct, flipped }) => sum + (item.valueCents > 0 ? direct + flipped : 0), 0) /
      OUTCOME_COUNT,
    standardDeviation: Math.sqrt(total(pays, (multiple) => (multiple - rtp) ** 2)),
    topPrize: pays.reduce((best, pay) => (pay.multiple > best.multiple ? pay : best)),
    pays,
    figures: {
      priceCents: box.priceCents,
      flipProbability: flipRolls(box) / ROLL_COUNT,
      aboveStakeRate: total(pays, (multiple) => (multiple > 1 ? 1 : 0)),
    },
  };
}

function inputFor(box: Case): RoundInput<FlipTypes> {
  return { bet: { caseId: box.id, stakeCents: box.priceCents }, basis: null, draw: null };
}

function player(file: unknown): SimulatedPlayer {
  const box = readCase(file);
  const input = inputFor(box);
  const rtp = rtpOf(box);
  return {
    stakeCents: box.priceCents,
    expectedRtp: [rtp, rtp],
    play: (words) => ({
      wageredCents: box.priceCents,
      winCents: flip.payout(box, flip.open(box, input, [words, words])),
    }),
  };
}

export const flipStudy: Study<FlipTypes> = {
  game: flip.id,
  shipped: Object.fromEntries(cases.map((file) => [file.id, file])),
  strategies: { open: 'Opens the case; FLIP has no choices' },
  usualRounds: 20_000_000,
  parSheet,
  player,
  terms: ['FLIP'],
  sampleInput: inputFor,
};
