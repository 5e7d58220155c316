import type { Pattern } from './schemas.ts';

/** A card's marked cells: bit `n` is cell `n`. */
export type Marking = number;

/** One way to complete a pattern. */
export interface Shape {
  readonly pattern: string;
  readonly multiple: number;
  readonly cells: readonly number[];
  readonly mask: Marking;
}

/** Every shape, the best-paying first, so that the first match is the one that pays. */
export function shapesOf(patterns: readonly Pattern[]): Shape[] {
  return patterns
    .toSorted((a, b) => b.multiple - a.multiple)
    .flatMap(({ name, multiple, shapes }) =>
      shapes.map((cells) => ({
        pattern: name,
        multiple,
        cells,
        mask: cells.reduce((mask, cell) => mask | (1 << cell), 0),
      })),
    );
}

export function bestShape(shapes: readonly Shape[], marking: Marking): Shape | undefined {
  for (const shape of shapes) if ((shape.mask & ~marking) === 0) return shape;
  return undefined;
}

/** The best shape that lacks `cell` and nothing else. */
export function shapeCompletedBy(
  shapes: readonly Shape[],
  marking: Marking,
  cell: number,
): Shape | undefined {
  for (const shape of shapes) if ((shape.mask & ~marking) === 1 << cell) return shape;
  return undefined;
}

export function markingsOf(
  cards: readonly (readonly number[])[],
  markedNumbers: readonly number[],
): Marking[] {
  const marked = new Set(markedNumbers);
  return cards.map((card) =>
    card.reduce((marking, number, cell) => (marked.has(number) ? marking | (1 << cell) : marking), 0),
  );
}
