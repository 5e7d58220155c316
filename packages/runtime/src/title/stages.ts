import type { StuckRound } from '@banca/contracts/operations';
import type { RoundStatus } from '@banca/contracts/round';

/** What the API calls a round at each stage, and what it waits for there. A resolved round is pending until paid. */
export const STAGES = {
  staking: { status: 'pending', waitingFor: 'roll' },
  offered: { status: 'awaiting_action', waitingFor: 'expiry' },
  buying: { status: 'awaiting_action', waitingFor: 'purchase' },
  resolved: { status: 'pending', waitingFor: 'settlement' },
  refused: { status: 'refused', waitingFor: 'settlement' },
} as const satisfies Record<string, { status: RoundStatus; waitingFor: StuckRound['waitingFor'] }>;
export type Stage = keyof typeof STAGES;

/** Every way that a round changes stage; null is before the bet. A test holds the docs' diagram to this. */
export const TRANSITIONS = [
  { from: null, on: 'bet accepted', to: 'staking' },
  { from: null, on: 'bet refused', to: 'refused' },
  { from: 'staking', on: 'stake refused', to: 'refused' },
  { from: 'staking', on: 'rolled', to: 'offered' },
  { from: 'staking', on: 'rolled', to: 'resolved' },
  { from: 'offered', on: 'free action or expiry', to: 'offered' },
  { from: 'offered', on: 'free action or expiry', to: 'resolved' },
  { from: 'offered', on: 'paid action', to: 'buying' },
  { from: 'buying', on: 'purchase refused', to: 'offered' },
  { from: 'buying', on: 'purchase reserved', to: 'offered' },
  { from: 'buying', on: 'purchase reserved', to: 'resolved' },
  { from: 'staking', on: 'voided', to: 'refused' },
  { from: 'offered', on: 'voided', to: 'refused' },
  { from: 'buying', on: 'voided', to: 'refused' },
  { from: 'resolved', on: 'voided', to: 'refused' },
] as const satisfies readonly { from: Stage | null; on: string; to: Stage }[];
export type Trigger = (typeof TRANSITIONS)[number]['on'];

export function checkTransition(from: Stage | null, on: Trigger, to: Stage): void {
  if (!TRANSITIONS.some((step) => step.from === from && step.on === on && step.to === to))
    throw new Error(`"${on}" cannot take a round from ${from ?? 'nothing'} to ${to}`);
}
