import type { MathsVersion } from '../definition.ts';
import { mathVersionOf, variantOf } from '../engine.ts';
import type { Title, Types } from '../title.ts';
import type { Chance } from './plan.ts';
import { makeTicketFile, type TicketMaths, ticketsOf } from './tickets.ts';

/** What a service would sell a maths file under, made in one go: for commands, studies and tests. */
export function ticketVersionOf(
  title: Title,
  ordinary: unknown,
): MathsVersion<Types> & { chances: Chance<object>[] } {
  const making = makeTicketFile(title, ordinary);
  let step = making.next();
  while (!step.done) step = making.next();
  const file = step.value;
  const maths = title.readMaths(file) as TicketMaths;
  const variant = variantOf(title, maths);
  const chances = ticketsOf(title)?.chances(maths.ordinary, maths.library) ?? [];
  return { variant, version: mathVersionOf(variant, file), file, maths, chances };
}
