/* A second reading of the rules, from the reel set's file and the symbols on screen. It imports nothing. */

type Grid = string[][];

interface ReelSet {
  stakesCents: number[];
  maxWinMultiple: number;
  bonusTriggerCount: number;
  paytable: Record<string, Record<number, number>>;
  reels: Grid;
  bonusReels: Grid;
}

interface Shown {
  landed_stops: number[];
  landed_reel_config: Grid;
  nudged_reel: number | null;
  held_reels: number[];
  spin_result: { reel_config: Grid };
  bonus_session: { spins: { stops: number[]; reel_config: Grid }[] } | null;
}

function windows(strips: Grid, stops: number[]): Grid {
  return strips.map((strip, reel) =>
    [0, 1, 2, 3, 4].map((row) => strip[((stops[reel] ?? NaN) + row) % strip.length] ?? '?'),
  );
}

function count(grid: Grid, symbol: string | undefined): number {
  let found = 0;
  for (const column of grid) for (const shown of column) if (shown === symbol) found++;
  return found;
}

function pay({ paytable }: ReelSet, grid: Grid): number {
  return Object.entries(paytable).reduce(
    (sum, [symbol, pays]) => sum + (pays[Math.min(count(grid, symbol), 13)] ?? 0),
    0,
  );
}

function requireSame(due: Grid, shown: Grid, what: string): void {
  if (due.join('|') !== shown.join('|')) throw new Error(`${what} is not what the strips show`);
}

function bonusPay(set: ReelSet, { bonus_session: bonus }: Shown): number {
  if (bonus?.spins.length !== 10) throw new Error('a bonus of ten spins is due');
  let multiplier = 0;
  let coins = 0;
  for (const { stops, reel_config: grid } of bonus.spins) {
    requireSame(windows(set.bonusReels, stops), grid, 'a bonus grid');
    const most = Math.max(...Object.keys(set.paytable).map((symbol) => count(grid, symbol)));
    if (most >= 8) multiplier += [2, 2, 3, 4, 5][most - 8] ?? 10;
    coins += multiplier * pay(set, grid);
  }
  return coins;
}

export function bet(file: unknown): { stakeCents: number } {
  return { stakeCents: Math.max(...(file as ReelSet).stakesCents) };
}

export function judge(
  file: unknown,
  result: unknown,
  stakeCents: number,
): { winCents: number; choices: number } {
  const set = file as ReelSet;
  const shown = result as Shown;
  if (shown.held_reels.length > 0) throw new Error('a ticket holds reels');
  const landed = windows(set.reels, shown.landed_stops);
  requireSame(landed, shown.landed_reel_config, 'the grid as it landed');

  const moved = windows(
    set.reels,
    shown.landed_stops.map((stop) => stop + 1),
  );
  const nudges = new Map<number | null, Grid>();
  moved.forEach((column, reel) => {
    const entering = column[4] ?? '';
    if (!(entering in set.paytable) || count(landed, entering) !== 7) return;
    const after = landed.with(reel, column);
    if (count(after, entering) === 8 && pay(set, after) > pay(set, landed)) nudges.set(reel, after);
  });
  const final = nudges.size === 0 && shown.nudged_reel === null ? landed : nudges.get(shown.nudged_reel);
  if (!final) throw new Error('the nudge taken was not one of those due');
  requireSame(final, shown.spin_result.reel_config, 'the last grid');

  const triggers = count(landed, 'BONUS') >= set.bonusTriggerCount;
  if (!triggers && shown.bonus_session) throw new Error('no bonus is due');
  const coins = pay(set, final) + (triggers ? bonusPay(set, shown) : 0);
  return { winCents: (Math.min(coins, 10 * set.maxWinMultiple) * stakeCents) / 10, choices: nudges.size };
}
