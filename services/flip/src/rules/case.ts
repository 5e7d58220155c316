import { type CaseFile, type CaseItem, caseFile, ROLL_COUNT } from './schemas.ts';
import { describeIssues, MathsError } from 'banca/sdk';
import { type Range, secondWheel } from './second-wheel.ts';

export interface Case extends CaseFile {
  firstWheel: readonly Range[];
  /** Empty for a case with no rare item. */
  secondWheel: readonly Range[];
}

function firstWheel(items: readonly CaseItem[]): Range[] {
  const ranges = items
    .map((item) => ({ item, start: item.hashRangeStart, end: item.hashRangeEnd }))
    .sort((a, b) => a.start - b.start);
  let next = 0;
  for (const { item, start, end } of ranges) {
    if (end < start)
      throw new MathsError(`item "${item.id}": hashRangeEnd ${end} is below hashRangeStart ${start}`);
    if (start < next)
      throw new MathsError(`item "${item.id}": roll ${start} already belongs to another item`);
    if (start > next) throw new MathsError(`rolls ${next} to ${start - 1} belong to no item`);
    next = end + 1;
  }
  if (next < ROLL_COUNT) throw new MathsError(`rolls ${next} to ${ROLL_COUNT - 1} belong to no item`);
  return ranges;
}

export function readCase(file: unknown): Case {
  const parsed = caseFile.safeParse(file);
  if (!parsed.success) throw new MathsError(describeIssues(parsed.error, 'case'));
  const { items } = parsed.data;
  const repeated = items.find((item, index) => items.findIndex((other) => other.id === item.id) < index);
  if (repeated) throw new MathsError(`item "${repeated.id}" appears twice`);
  return {
    ...parsed.data,
    firstWheel: firstWheel(items),
    secondWheel: items.some((item) => item.isRare) ? secondWheel(items) : [],
  };
}
