import { type Chance, meanOver, sizeOf, type Tickets } from 'banca/sdk';
import { addTo } from '../exact/convolution.ts';
import { figuresOf } from '../exact/figures.ts';
import type { Maths } from '../maths.ts';
import { refuse } from '../refusals.ts';
import type { CyberSampaTypes } from '../round.ts';
import { COINS_PER_STAKE, type CyberSampaInfo } from '../schemas.ts';
import { type Library, library, makeLibrary } from './library.ts';
import { showTicket } from './screen.ts';

interface Prize {
  hasBonus: boolean;
}

type Wins = Iterable<readonly [coins: number, chance: number, ...rest: unknown[]]>;

const NO_BONUS: Wins = [[0, 1]];

/** A grid's win and a bonus's together, under the cap. */
function totalsOf({ capCoins }: Maths, grids: Wins, bonuses: Wins): Map<number, number> {
  const totals = new Map<number, number>();
  for (const [grid, gridChance] of grids)
    for (const [bonus, bonusChance] of bonuses)
      addTo(totals, Math.min(grid + bonus, capCoins), gridChance * bonusChance);
  return totals;
}

/** Of play with the best nudge. A prize that the library has no screen for gets no ticket. */
function chances(maths: Maths, stored: Library): Chance<Prize>[] {
  const { plain, triggering, bonus } = figuresOf(maths).wins;
  return [false, true].flatMap((hasBonus) => {
    const exact = hasBonus ? totalsOf(maths, triggering, bonus) : totalsOf(maths, plain, NO_BONUS);
    const shown = hasBonus
      ? totalsOf(maths, stored.triggering, stored.bonuses)
      : totalsOf(maths, stored.plain, NO_BONUS);
    return [...exact].map(([coins, probability]) => ({
      prize: { hasBonus },
      probability,
      multiple: coins / COINS_PER_STAKE,
      isLeftOut: !shown.has(coins),
    }));
  });
}

function rulesOf({ bonusTriggerCount, bonusSpins }: CyberSampaInfo): string[] {
  return [
    'Six reels show five symbols each. A symbol pays when it shows 8 times or more, anywhere, and pays add up.',
    `Pays are in coins, and a stake is ${COINS_PER_STAKE} coins. NUMERO is the blank.`,
    'A nudge moves one reel up by one symbol. It is free, and every nudge on offer pays the same. Reels cannot be held.',
    `${bonusTriggerCount} or more BONUS on the grid as it lands give ${bonusSpins} free spins. They are part of the ticket.`,
    'rtpParts and nudgeProbability describe these reels in independent play. A round that is interrupted still ends and is paid.',
  ];
}

export const cyberSampaTickets: Tickets<CyberSampaTypes, Prize, Library> = {
  builder: 1,
  library: { schema: library, make: makeLibrary },
  stakesOf: ({ file }) => file.stakesCents,
  chances,
  show: (maths, stored, { multiple, hasBonus }, { stakeCents }, words) =>
    showTicket(maths, stored, Math.round(multiple * COINS_PER_STAKE), hasBonus, stakeCents, words),
  refuse: ({ holds }) =>
    holds?.length ? refuse('HOLD_NOT_OFFERED', 'A series has one price, so reels cannot be held') : null,

  describe(ordinary, [table]) {
    if (!table) return ordinary;
    const odds = table.rows
      .filter(({ multiple }) => multiple > 0)
      .map(({ multiple, hasBonus, tickets }) => ({
        label: hasBonus ? 'A ticket with the bonus' : 'A ticket',
        multiple,
        probability: tickets / sizeOf(table),
      }));
    return {
      ...ordinary,
      rules: rulesOf(ordinary as CyberSampaInfo),
      rtpWorstNudge: meanOver(table, ({ multiple }) => multiple),
      hitRate: meanOver(table, ({ multiple }) => multiple > 0),
      bonusProbability: meanOver(table, ({ hasBonus }) => hasBonus),
      capProbability: meanOver(
        table,
        ({ multiple }) => multiple === (ordinary as CyberSampaInfo).maxWinMultiple,
      ),
      odds,
    };
  },
};
