import { besouroMathsFile, type Pattern } from './schemas.ts';
import { describeIssues, MathsError } from 'banca/sdk';
import { Marker } from './marker.ts';
import { type Shape, shapesOf } from './patterns.ts';

export interface BesouroMaths {
  readonly stakesCents: readonly number[];
  readonly patterns: readonly Pattern[];
  readonly shapes: readonly Shape[];
  readonly marker: Marker;
}

function requireDistinct(values: readonly (string | number)[], what: string): void {
  if (new Set(values).size !== values.length) throw new MathsError(`${what} must all differ`);
}

export function readMaths(file: unknown): BesouroMaths {
  const parsed = besouroMathsFile.safeParse(file);
  if (!parsed.success) throw new MathsError(describeIssues(parsed.error, 'maths'));
  const { stakesCents, patterns } = parsed.data;
  requireDistinct(stakesCents, 'the stakes');
  requireDistinct(
    patterns.map(({ name }) => name),
    "the patterns' names",
  );
  requireDistinct(
    patterns.map(({ multiple }) => multiple),
    "the patterns' multiples",
  );
  const shapes = shapesOf(patterns);
  for (const { pattern, cells } of shapes) requireDistinct(cells, `the cells in a shape of ${pattern}`);
  return { stakesCents, patterns, shapes, marker: new Marker(shapes) };
}

/** What a Z-Ball for this pattern pays, in stakes; 0 for no Z-Ball. */
export function zBallMultiple(maths: BesouroMaths, pattern: string | null): number {
  if (pattern === null) return 0;
  const found = maths.patterns.find(({ name }) => name === pattern);
  if (!found) throw new MathsError(`there is no pattern named ${pattern}`);
  return found.multiple;
}
