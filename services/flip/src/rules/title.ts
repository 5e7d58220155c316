import {
  type CaseItem,
  type FlipBet,
  type FlipItem,
  type FlipResult,
  flipBet,
  ROLL_COUNT,
} from './schemas.ts';
import { below, type Title, withTickets } from 'banca/sdk';
import { type Case, readCase } from './case.ts';
import { checkRtp, rtpOf } from './odds.ts';
import { FLIP_STREAM } from './rolls.ts';
import { itemAt, slotsFor } from './second-wheel.ts';
import { flipTickets } from './tickets.ts';
import { verifyOpening } from './verify.ts';
import { refuse } from './refusals.ts';

interface Opening {
  roll: number;
  flipRoll: number | null;
  item: CaseItem;
}

export interface FlipTypes {
  Maths: Case;
  Bet: FlipBet;
  State: Opening;
  Memory: never;
  Draw: never;
}

function shown({ id, name, rarity, valueCents, imageUrl }: CaseItem): FlipItem {
  return { id, name, rarity, valueCents, imageUrl };
}

const ordinary: Title<FlipTypes> = {
  id: 'flip',
  name: 'FLIP',
  betSchema: flipBet,
  streams: [FLIP_STREAM],
  readMaths: readCase,
  variants: {
    ofMaths: (box) => box.id,
    ofBet: (bet) => bet.caseId,
    unknown: (caseId) => refuse('UNKNOWN_CASE', `caseId: there is no case "${caseId}"`),
  },

  price(box, bet) {
    if (bet.stakeCents === box.priceCents) return box.priceCents;
    return refuse(
      'INVALID_STAKE',
      `stakeCents: case "${box.id}" costs ${box.priceCents}, not ${bet.stakeCents}`,
    );
  },

  open(box, _input, [words, flipWords]) {
    if (!flipWords) throw new Error("FLIP needs the second wheel's words");
    const roll = below(words, ROLL_COUNT);
    const landed = itemAt(box.firstWheel, roll);
    if (!landed.isRare) return { roll, flipRoll: null, item: landed };
    const flipRoll = below(flipWords, ROLL_COUNT);
    return { roll, flipRoll, item: itemAt(box.secondWheel, flipRoll) };
  },

  payout: (_box, opening) => opening.item.valueCents,
  maxWinCents: (box) => box.items.reduce((most, item) => Math.max(most, item.valueCents), 0),

  view(box, { roll, flipRoll, item }, label): FlipResult {
    const slots = flipRoll === null ? [] : slotsFor(box.secondWheel, item);
    return {
      openingId: label.roundId,
      caseId: box.id,
      item: shown(item),
      roll,
      serverSeedHash: label.serverSeedHash,
      isFlip: flipRoll !== null,
      flipRoll,
      flipItems: slots.map(shown),
      flipSlot: flipRoll === null ? null : slots.indexOf(item),
    };
  },

  exactRtp(box) {
    checkRtp(box);
    return rtpOf(box);
  },
  verify: verifyOpening,
};

export const flip = withTickets(ordinary, flipTickets);
