import type { Study } from 'banca/sdk';
import { type Maths, oncePer, readMaths } from './maths.ts';
import { parSheetOf } from './par-sheet.ts';
import { Player, STRATEGIES } from './players.ts';
import { SHIPPED_REEL_SET } from './shipped.ts';
import { cyberSampa } from './title.ts';

const readOnce = oncePer<object, Maths>(readMaths);

/** The same file gives the same Maths, and with it the tables that were already worked out. */
function mathsOf(file: unknown): Maths {
  return typeof file === 'object' && file !== null ? readOnce(file) : readMaths(file);
}

export const cyberSampaStudy: Study = {
  game: cyberSampa.id,
  shipped: { [SHIPPED_REEL_SET.name]: SHIPPED_REEL_SET },
  strategies: Object.fromEntries(
    Object.entries(STRATEGIES).map(([name, { description }]) => [name, description]),
  ),
  usualRounds: 30_000_000,
  parSheet: (file) => parSheetOf(mathsOf(file)),
  player(file, name) {
    const strategy = Object.hasOwn(STRATEGIES, name) ? STRATEGIES[name] : undefined;
    if (!strategy) throw new RangeError(`there is no strategy ${name}`);
    return new Player(mathsOf(file), strategy);
  },
};
