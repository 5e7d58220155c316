import type { Play } from 'banca/sdk/ui';
import { cyberSampaResult } from '../rules/schemas.ts';

export interface Nudge {
  reel: number;
  symbol: string;
  paysCents: number;
}

export function nudgesOn({ round }: Play): Nudge[] {
  if (round?.status !== 'awaiting_action') return [];
  const { spin_result, coin_cents } = cyberSampaResult.parse(round.result);
  return spin_result.nudge_offers
    .filter(({ reel }) => round.offers.some(({ action }) => action.reel === reel))
    .map(({ reel, symbol, total_win_after }) => ({ reel, symbol, paysCents: total_win_after * coin_cents }));
}
