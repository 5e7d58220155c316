import type { Theory } from 'banca/sdk/server';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf } from '../rules/prize-table.ts';
import type { PrizeTableFile } from '../rules/schemas.ts';
import { besouroTurboStudy } from '../rules/study.ts';

/** Spans every table that was on sale, with every Z-Ball bought and with none. */
export function theoryOf(maths: BesouroMaths, tables: readonly PrizeTableFile[]): Theory {
  const rtps = tables
    .map((table) => figuresOf(maths, table))
    .flatMap(({ rtp, rtpWithoutZBall }) => [rtp, rtpWithoutZBall]);
  const deviations = tables.map((table) => besouroTurboStudy.parSheet(table).standardDeviation);
  return {
    rtp: { low: Math.min(...rtps), high: Math.max(...rtps) },
    standardDeviation: Math.max(0, ...deviations),
  };
}
