import { ROLL_COUNT } from './schemas.ts';
import cases90 from '../../maths/flip-90.json' with { type: 'json' };
import cases97 from '../../maths/flip-97.json' with { type: 'json' };
import cases from '../../maths/flip.json' with { type: 'json' };
import {
  mathVersionOf,
  type ParSheet,
  type PayOdds,
  type RoundInput,
  type SheetDetails,
  type SimulatedPlayer,
  type Study,
} from 'banca/sdk';
import { type Case, readCase } from './case.ts';
import { RULES } from './describe.ts';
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
    name: box.name,
    mathVersion: mathVersionOf(box.id, file),
    stakesCents: [box.priceCents],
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

function details(file: unknown): SheetDetails {
  const { firstWheel, secondWheel } = readCase(file);
  const tables = Object.entries({ 'First wheel': firstWheel, 'Second wheel': secondWheel })
    .filter(([, wheel]) => wheel.length > 0)
    .map(([name, wheel]) => ({
      title: `${name}: roll ranges`,
      head: ['Item', 'Rarity', 'Pays, in centavos', 'From', 'To', 'Rolls'],
      rows: wheel.map(({ item, start, end }) => {
        const pays = wheel === firstWheel && item.isRare ? 'FLIP' : item.valueCents;
        return [item.name, item.rarity, pays, start, end, end - start + 1];
      }),
    }));
  return { rules: RULES, tables };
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

function byId(files: readonly { id: string }[]): Record<string, unknown> {
  return Object.fromEntries(files.map((file) => [file.id, file]));
}

export const flipStudy: Study<FlipTypes> = {
  game: flip.id,
  shipped: byId(cases),
  profiles: { 0.9: byId(cases90), 0.97: byId(cases97) },
  strategies: { open: 'Opens the case; FLIP has no choices' },
  usualRounds: 20_000_000,
  parSheet,
  details,
  player,
  terms: ['FLIP'],
  sampleInput: inputFor,
};
