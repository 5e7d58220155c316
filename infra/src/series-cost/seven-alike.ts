import { PAYING_SYMBOLS } from '@banca/cyber-sampa/rules/schemas';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import { offersOf } from '@banca/sdk/engine';
import { sha256Hex } from '@banca/sdk/fair';
import type { ticketVersionOf } from '@banca/sdk/series/offline';
import { planTickets } from '@banca/sdk/series/planned';
import { openTicket } from '@banca/sdk/series/screen-check';
import type { TicketMaths } from '@banca/sdk/series/tickets';
import { seededWords } from '@banca/sdk/simulate/generator';
import type { Title } from '@banca/sdk/title';

const rules = cyberSampa as Title;
const bet = { stakeCents: 100 };

function hasSeven(maths: unknown, state: unknown): boolean {
  const view = rules.view(maths, state, { roundId: '', serverSeedHash: '' });
  const grid = (view as { landed_reel_config: string[][] }).landed_reel_config.flat();
  return PAYING_SYMBOLS.some((symbol) => grid.filter((shown) => shown === symbol).length === 7);
}

/** The share of losing Cyber Sampa screens that are one symbol short of a win, as tickets and as ordinary spins. */
export function sevenAlike(
  version: ReturnType<typeof ticketVersionOf>,
  screens: number,
): { screens: number; onTickets: number; onSpins: number; standardErrors: number } {
  const { table } = planTickets(version, version.chances, 1_000_000);
  const row = table.rows.findIndex((each) => each.multiple === 0 && !('hasBonus' in each && each.hasBonus));
  let [tickets, spins] = [0, 0];
  for (let index = 0; index < screens; index++) {
    const state = openTicket(rules, version.maths, table, { row, bet, digest: sha256Hex(`${index}`) });
    tickets += Number(hasSeven(version.maths, state));
  }
  const { ordinary } = version.maths as TicketMaths;
  const words = seededWords('ordinary');
  for (let lost = 0; lost < screens; ) {
    const state = rules.open(ordinary, { bet, basis: null, draw: null }, [words]);
    if (offersOf(rules, ordinary, state).length > 0 || rules.payout(ordinary, state) > 0) continue;
    lost++;
    spins += Number(hasSeven(ordinary, state));
  }
  const [onTickets, onSpins] = [tickets / screens, spins / screens];
  const error = Math.sqrt((2 * onSpins * (1 - onSpins)) / screens);
  return { screens, onTickets, onSpins, standardErrors: (onTickets - onSpins) / error };
}
