import type { FindingSubject } from '@banca/sdk/audit';
import type { Checkpoint } from './checkpoint.ts';

/** Each check's stable name, and what it holds to be true. */
export const CHECKS = {
  ledger: 'every posting, and so the ledger, sums to zero',
  balances: 'balances equal their entries, and none is negative',
  transfers: 'every deposit and withdrawal has exactly its posting',
  postings: 'every round has exactly its postings',
  holds: 'money is held for open rounds, and for no others',
  grants: 'every free round spent one of a grant for its bet, and no grant gave more than its count',
  wallets: "every debit at an operator's own wallet was played or rolled back, and every win is sent once",
  seeds: 'every seed matches its hash, and none was revealed before its rounds ended',
  nonces: 'no nonce is skipped or reused',
  replay: 'every round replays to its recorded result',
  series: 'every series matches its prize table',
  checkpoint: 'the postings and rounds that the checkpoint passed are unchanged',
} as const;
export type CheckName = keyof typeof CHECKS;

/** Never holds a secret: no active seed, no digest, and nothing of what is left in a live series. */
export interface Finding {
  /** One of CHECKS, or a title's own. */
  check: string;
  roundId: string | null;
  playerId: string | null;
  detail: string;
}

/** The amounts are those in BRL. */
export interface Totals extends Money {
  /** Bets that were accepted, open ones included. */
  rounds: number;
  /** Accepted and not yet paid. They are no finding. */
  openRounds: number;
  replayedRounds: number;
  /** Under a seed that is still secret, when the audit has no seed key. */
  unreplayedRounds: number;
  players: number;
  postings: number;
  series: number;
}

export interface Money {
  depositedCents: number;
  withdrawnCents: number;
  wageredCents: number;
  wonCents: number;
  /** The players' posted balances, held money included. */
  balancesCents: number;
  heldCents: number;
}

export interface AuditReport extends Totals {
  /** `incomplete` means that all holds, but some rounds could not be replayed. */
  outcome: 'passed' | 'failed' | 'incomplete';
  currency: 'BRL';
  /** Each currency in which real money has moved, over all operators. */
  currencies: (Money & { currency: string })[];
  /** Only a title's own check has a description. */
  checks: { name: string; findings: number; description?: string }[];
  /** The first few of each check; `checks` counts them all. */
  findings: Finding[];
  seconds: number;
  /** The time of the checkpoint that the run carried on from. But for players and balances, the totals are then of what it read. */
  since?: string;
  /** The next checkpoint, if one was asked for and the audit passed. */
  checkpoint?: Checkpoint;
}

export const MAX_LISTED_PER_CHECK = 50;

export class Findings {
  readonly listed: Finding[] = [];
  /** Demos that some services have forgotten already, and others are about to. */
  readonly purging = new Set<string>();
  private readonly counts = new Map<string, number>();

  add(check: string, { roundId, playerId }: FindingSubject, detail: string): void {
    if (playerId && this.purging.has(playerId)) return;
    const count = this.count(check) + 1;
    this.counts.set(check, count);
    if (count <= MAX_LISTED_PER_CHECK)
      this.listed.push({ check, roundId: roundId ?? null, playerId: playerId ?? null, detail });
  }

  count(check: string): number {
    return this.counts.get(check) ?? 0;
  }
}

const CONCLUSIONS = {
  passed: 'Audit passed: every check holds.',
  failed: 'Audit FAILED.',
  incomplete: 'All that was checked holds. Set BANCA_SEED_KEY to replay the rounds of seeds still in use.',
} as const;

export function describeFinding({ roundId, playerId, detail }: Finding): string {
  const subject = [roundId && `round ${roundId}`, playerId && `player ${JSON.stringify(playerId)}`];
  return [subject.filter(Boolean).join(', '), detail]
    .filter(Boolean)
    .join(': ')
    .replace(/\p{Cc}/gu, '?');
}

export function describeReport(report: AuditReport): string {
  const number = (value: number): string => value.toLocaleString('en');
  const money = (unit: string, each: Money): string =>
    `${unit}: ${number(each.depositedCents)} deposited, ${number(each.withdrawnCents)} withdrawn, ` +
    `${number(each.wageredCents)} wagered, ${number(each.wonCents)} won, ` +
    `${number(each.balancesCents)} in balances, of which ${number(each.heldCents)} held.`;
  const checks = report.checks.flatMap(({ name, findings, description }) => [
    `${findings === 0 ? 'ok  ' : 'FAIL'}  ${name.padEnd(10)} ${description ?? CHECKS[name as CheckName] ?? ''}`,
    ...report.findings
      .filter(({ check }) => check === name)
      .map((each) => `        ${describeFinding(each)}`),
    ...(findings > MAX_LISTED_PER_CHECK
      ? [`        and ${number(findings - MAX_LISTED_PER_CHECK)} more`]
      : []),
  ]);
  return [
    ...(report.since ? [`Of what is new since the checkpoint of ${report.since}, and of open rounds:`] : []),
    ...checks,
    `Rounds: ${number(report.rounds)} (${number(report.openRounds)} open, ${number(report.replayedRounds)} replayed). ` +
      `Players: ${number(report.players)}. Postings: ${number(report.postings)}. Series: ${number(report.series)}.`,
    money('Centavos', report),
    ...report.currencies
      .filter(({ currency }) => currency !== 'BRL')
      .map((each) => money(`Minor units of ${each.currency}`, each)),
    CONCLUSIONS[report.outcome],
  ].join('\n');
}
