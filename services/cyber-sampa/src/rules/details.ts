import type { DetailTable, SheetDetails } from 'banca/sdk';
import { BLANK } from './counts.ts';
import { rulesOf } from './describe.ts';
import { symbolWays, totalWays } from './exact/convolution.ts';
import type { Maths } from './maths.ts';
import { TOP_BAND } from './pay-anywhere.ts';
import type { Reel } from './reels.ts';
import { PAYING_SYMBOLS, SYMBOLS } from './schemas.ts';

function tablesOf(name: string, reels: readonly Reel[]): DetailTable[] {
  const head = reels.map((_, reel) => `Reel ${reel + 1}`);
  const stops = Math.max(...reels.map(({ strip }) => strip.length));
  const counted = SYMBOLS.map((symbol, index) => ({ symbol, ways: symbolWays(reels, index) })).filter(
    (_, index) => index !== BLANK,
  );
  const mostShown = Math.max(...counted.map(({ ways }) => ways.findLastIndex(Boolean)));
  return [
    {
      title: `${name}: symbol counts`,
      head: ['Symbol', ...head],
      rows: [
        ...SYMBOLS.map((symbol) => [
          symbol,
          ...reels.map(({ strip }) => strip.filter((each) => each === symbol).length),
        ]),
        ['Stops', ...reels.map(({ strip }) => strip.length)],
      ],
    },
    {
      title: `${name}: combinations that land each count, of ${totalWays(reels).toLocaleString('en')}`,
      head: ['Count', ...counted.map(({ symbol }) => symbol)],
      rows: Array.from({ length: mostShown + 1 }, (_, count) => [
        count,
        ...counted.map(({ ways }) => ways[count] ?? 0),
      ]),
    },
    {
      title: `${name}: strips`,
      head: ['Stop', ...head],
      rows: Array.from({ length: stops }, (_, stop) => [
        stop,
        ...reels.map(({ strip }) => strip[stop] ?? ''),
      ]),
    },
  ];
}

export function detailsOf(maths: Maths): SheetDetails {
  const { paytable } = maths.file;
  return {
    rules: rulesOf(maths),
    tables: [
      {
        title: 'Paytable, in coins',
        head: [
          'Symbol',
          ...Object.keys(paytable.BAR).map((band) => (Number(band) < TOP_BAND ? band : `${band}+`)),
        ],
        rows: PAYING_SYMBOLS.map((symbol) => [symbol, ...Object.values(paytable[symbol])]),
      },
      ...tablesOf('Base game', maths.reels),
      ...tablesOf('Bonus', maths.bonusReels),
    ],
  };
}
