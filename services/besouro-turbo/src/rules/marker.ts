import { CARD_COUNT, type Prize } from './schemas.ts';
import { MAX_MARKS, oddsOfMarks } from './beetles.ts';
import type { Dice } from './dice.ts';
import { type Bucket, indexMarkings } from './marking-index.ts';
import type { Marking, Shape } from './patterns.ts';

/** For some cards together: by their pay, then by their marks, the number of ways to mark them. */
type Ways = ReadonlyMap<number, Float64Array>;

/** One card's markings, and the ways to mark the cards chosen after it. */
interface Step {
  readonly buckets: readonly Bucket[];
  readonly rest: Ways;
  /** Scratch space, one weight for each bucket. */
  readonly weights: Float64Array;
}

interface Plan {
  readonly steps: readonly Step[];
  /** By pay, then by marks on all four cards: the odds of such a screen in a game of pure chance. */
  readonly odds: Ways;
}

function stepOf(buckets: readonly Bucket[], rest: Ways): Step {
  return { buckets, rest, weights: new Float64Array(buckets.length) };
}

function waysFrom({ buckets, rest }: Step): Ways {
  const ways = new Map<number, Float64Array>();
  for (const { multiple, marks, markings } of buckets) {
    for (const [restMultiple, restWays] of rest) {
      const byMarks = ways.get(multiple + restMultiple) ?? new Float64Array(MAX_MARKS + 1);
      ways.set(multiple + restMultiple, byMarks);
      for (let total = marks; total <= MAX_MARKS; total++) {
        byMarks[total] = (byMarks[total] ?? 0) + markings.length * (restWays[total - marks] ?? 0);
      }
    }
  }
  return ways;
}

/**
 * Chooses which cells of the four cards are marked. Each choice is weighted by the number of ways to finish
 * the screen after it, so none is a dead end, and screens come as often as in a game of pure chance that
 * happened to pay the prize. Plans are made on first use.
 */
export class Marker {
  private readonly shapes: readonly Shape[];
  private readonly plans = new Map<string | null, Plan>();
  private plain: { first: Step; later: readonly Step[] } | undefined;

  constructor(shapes: readonly Shape[]) {
    this.shapes = shapes;
  }

  canShow({ cardsMultiple, zBallPattern }: Prize): boolean {
    if (zBallPattern !== null && !this.shapes.some((shape) => shape.pattern === zBallPattern)) return false;
    return (
      this.planFor(zBallPattern)
        .odds.get(cardsMultiple)
        ?.some((odds) => odds > 0) ?? false
    );
  }

  mark(prize: Prize, dice: Dice): Marking[] {
    const plan = this.planFor(prize.zBallPattern);
    const odds = plan.odds.get(prize.cardsMultiple);
    if (!odds) throw new Error(`no screen pays ${prize.cardsMultiple} stakes`);
    let multipleLeft = prize.cardsMultiple;
    let marksLeft = dice.weighted(odds);
    const markings = plan.steps.map(({ buckets, rest, weights }) => {
      buckets.forEach(({ multiple, marks, markings: { length } }, index) => {
        const fits = multiple <= multipleLeft && marks <= marksLeft;
        weights[index] = fits ? length * (rest.get(multipleLeft - multiple)?.[marksLeft - marks] ?? 0) : 0;
      });
      const bucket = buckets[dice.weighted(weights)];
      const marking = bucket?.markings[dice.pick(bucket.markings.length)];
      if (!bucket || marking === undefined) throw new Error('the index has no such marking');
      multipleLeft -= bucket.multiple;
      marksLeft -= bucket.marks;
      return marking;
    });
    // The card chosen first is the one that a Z-Ball is sure to complete, so it must not keep its place.
    return dice.take(markings, CARD_COUNT);
  }

  private planFor(zBallPattern: string | null): Plan {
    const known = this.plans.get(zBallPattern);
    if (known) return known;
    const { first: anyCard, later } = (this.plain ??= this.plainSteps());
    const first =
      zBallPattern === null ? anyCard : stepOf(indexMarkings(this.shapes, zBallPattern), anyCard.rest);
    const odds = new Map(
      [...waysFrom(first)].map(([multiple, ways]) => [
        multiple,
        ways.map((count, marks) => count * oddsOfMarks(marks)),
      ]),
    );
    const plan = { steps: [first, ...later], odds };
    this.plans.set(zBallPattern, plan);
    return plan;
  }

  private plainSteps(): { first: Step; later: Step[] } {
    const buckets = indexMarkings(this.shapes, null);
    const noCards = new Float64Array(MAX_MARKS + 1).fill(1, 0, 1);
    const later: Step[] = [];
    let first = stepOf(buckets, new Map([[0, noCards]]));
    while (later.length < CARD_COUNT - 1) {
      later.unshift(first);
      first = stepOf(buckets, waysFrom(first));
    }
    return { first, later };
  }
}
