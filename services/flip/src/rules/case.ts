import { type CaseFile, type CaseItem, caseFile, ROLL_COUNT } from './schemas.ts';
import { describeIssues, faultOfIssues, MathsError } from 'banca/sdk';
import { type Range, secondWheel } from './second-wheel.ts';

export interface Case extends CaseFile {
  firstWheel: readonly Range[];
  /** Empty for a case with no rare item. */
  secondWheel: readonly Range[];
}

function unowned(from: number, to: number): MathsError {
  return new MathsError(`rolls ${from} to ${to} belong to no item`, { fault: 'ROLLS_UNOWNED', from, to });
}

function firstWheel(items: readonly CaseItem[]): Range[] {
  const ranges = items
    .map((item) => ({ item, start: item.hashRangeStart, end: item.hashRangeEnd }))
    .sort((a, b) => a.start - b.start);
  let next = 0;
  for (const { item, start, end } of ranges) {
    if (end < start)
      throw new MathsError(`item "${item.id}": hashRangeEnd ${end} is below hashRangeStart ${start}`, {
        fault: 'RANGE_EMPTY',
        roll: start,
      });
    if (start < next)
      throw new MathsError(`item "${item.id}": roll ${start} already belongs to another item`, {
        fault: 'ROLL_TAKEN',
        roll: start,
      });
    if (start > next) throw unowned(next, start - 1);
    next = end + 1;
  }
  if (next < ROLL_COUNT) throw unowned(next, ROLL_COUNT - 1);
  return ranges;
}

export function readCase(file: unknown): Case {
  const parsed = caseFile.safeParse(file);
  if (!parsed.success)
    throw new MathsError(describeIssues(parsed.error, 'case'), faultOfIssues(parsed.error));
  const { items } = parsed.data;
  const repeated = items.find((item, index) => items.findIndex((other) => other.id === item.id) < index);
  if (repeated)
    throw new MathsError(`item "${repeated.id}" appears twice`, { fault: 'ITEM_TWICE', item: repeated.id });
  return {
    ...parsed.data,
    firstWheel: firstWheel(items),
    secondWheel: items.some((item) => item.isRare) ? secondWheel(items) : [],
  };
}
