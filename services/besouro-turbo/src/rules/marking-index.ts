import { CELL_COUNT } from './schemas.ts';
import { bestShape, type Marking, type Shape } from './patterns.ts';

const MARKING_COUNT = 2 ** CELL_COUNT;

/** The markings of one card that pay the same and have as many marks, in rising order. */
export interface Bucket {
  readonly multiple: number;
  readonly marks: number;
  readonly markings: Uint16Array;
}

function countMarks(marking: Marking): number {
  let marks = 0;
  for (let rest = marking; rest !== 0; rest &= rest - 1) marks++;
  return marks;
}

/** Whether some unmarked cell completes `pattern` and nothing better. */
function offers(shapes: readonly Shape[], marking: Marking, pattern: string): boolean {
  let completingBetter = 0;
  for (const shape of shapes) {
    const missing = shape.mask & ~marking;
    if (missing === 0 || (missing & (missing - 1)) !== 0 || (missing & completingBetter) !== 0) continue;
    if (shape.pattern === pattern) return true;
    completingBetter |= missing;
  }
  return false;
}

/** A card's markings, by rising pay and then marks: all 32,768, or those on which a Z-Ball can complete a pattern. */
export function indexMarkings(shapes: readonly Shape[], zBallPattern: string | null): Bucket[] {
  const stride = CELL_COUNT + 1;
  const lists = new Map<number, Marking[]>();
  for (let marking = 0; marking < MARKING_COUNT; marking++) {
    if (zBallPattern !== null && !offers(shapes, marking, zBallPattern)) continue;
    const key = (bestShape(shapes, marking)?.multiple ?? 0) * stride + countMarks(marking);
    const list = lists.get(key);
    if (list) list.push(marking);
    else lists.set(key, [marking]);
  }
  return [...lists]
    .sort(([a], [b]) => a - b)
    .map(([key, list]) => ({
      multiple: Math.floor(key / stride),
      marks: key % stride,
      markings: Uint16Array.from(list),
    }));
}
