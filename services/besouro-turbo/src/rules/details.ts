import type { SheetDetails } from 'banca/sdk';
import { type BesouroMaths, zBallMultiple } from './maths.ts';
import { figuresOf } from './prize-table.ts';
import type { PrizeTableFile } from './schemas.ts';
import { SHIPPED_MATHS } from './shipped.ts';

const RULES = [
  'A stake buys one ticket from a finite series: four cards of 15 numbers, and 30 balls out of 90.',
  'Each card pays its best pattern, and the cards add up.',
  'Up to three beetles mark a number each, free, after balls 8, 16 and 24.',
  'Some tickets offer a Z-Ball: one more number, for 80% of the prize that it is sure to win on top of the cards. An offer that expires is declined.',
  'The ticket decides the prize. Neither the beetles nor the choice of number change it.',
  'A series closes only by selling out. What is left of it is secret until then; after that its sale log is public.',
];

export function rulesOf(rtp: number, rtpWithoutZBall: number): string[] {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return [
    ...RULES,
    `The RTP is wins over all money wagered in a whole series: ${percent(rtp)} if every Z-Ball is bought, and ${percent(rtpWithoutZBall)} without Z-Balls.`,
  ];
}

export function detailsOf(maths: BesouroMaths, table: PrizeTableFile): SheetDetails {
  const { rtp, rtpWithoutZBall } = figuresOf(maths, table);
  return {
    rules: rulesOf(rtp, rtpWithoutZBall),
    otherFiles: { 'Patterns and stakes': SHIPPED_MATHS },
    tables: [
      {
        title: 'Patterns; the cells of a card are 0 to 14, row by row',
        head: ['Pattern', 'Stakes', 'Cells'],
        rows: maths.patterns.flatMap(({ name, multiple, shapes }) =>
          shapes.map((cells) => [name, multiple, cells.join(' ')]),
        ),
      },
      {
        title: 'Tickets in a series, in the order that the roll counts them',
        head: ['Cards pay', 'Z-Ball', 'It pays', 'Tickets'],
        rows: table.rows.map(({ cardsMultiple, zBallPattern, tickets }) => [
          cardsMultiple,
          zBallPattern ?? '-',
          zBallMultiple(maths, zBallPattern),
          tickets,
        ]),
      },
    ],
  };
}
