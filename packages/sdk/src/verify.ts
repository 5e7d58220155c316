import { scaled } from './scale.ts';
import { type PlayedRound, type VerificationRecord, verificationRecord } from '@banca/contracts/round';
import { describeIssues } from '@banca/contracts/values';
import { canonicalJson, sameJson } from './canonical.ts';
import { check } from './check.ts';
import { findOffer, mathVersionOf, offersOf, variantOf, wordsOf } from './engine.ts';
import { commitment, digestsOf } from './fair.ts';
import { type Check, MathsError, type Title } from './title.ts';

export interface Verdict extends Record<string, unknown> {
  /** `incomplete` means that all holds, but something cannot be checked yet. */
  outcome: 'verified' | 'failed' | 'incomplete';
  /** No check failed. */
  allValid: boolean;
  checks: Check[];
}

/** Replays one round, adding a check for each step. Returns the final state, or throws where it cannot go on. */
function replayChecked(title: Title, maths: unknown, played: PlayedRound, checks: Check[]): unknown {
  const { round, serverSeed, basis, draw } = played;
  if (round.status !== 'settled' || !round.fairness)
    throw new Error(`the round is ${round.status}, with no final result`);
  const { serverSeedHash } = round.fairness;
  const hash = commitment(serverSeed);
  checks.push(
    check('commitment', hash === serverSeedHash, `the server seed's SHA-256 is ${hash}`, {
      values: { hash },
    }),
  );

  const parsed = title.betSchema.safeParse(played.bet);
  if (!parsed.success) throw new Error(describeIssues(parsed.error, 'bet'));
  const bet = parsed.data;
  if (title.variants && title.variants.ofBet(bet) !== title.variants.ofMaths(maths))
    throw new Error('the bet names other maths than the record holds');
  if (basis && !title.memory?.neededBy(bet))
    throw new Error('the record names an earlier round that the bet does not use');
  const price = title.price(maths, bet, basis);
  if (typeof price !== 'number') throw new Error(`the rules refuse this bet: ${price.detail}`);
  checks.push(
    check('stake', bet.stakeCents === round.stakeCents, `the stake is ${bet.stakeCents} centavos`, {
      values: { stakeCents: bet.stakeCents },
    }),
  );

  let state = title.open(
    maths,
    { bet, basis, draw },
    wordsOf(digestsOf(serverSeed, round.fairness, title.streams)),
  );
  if (round.grantId && (basis || price !== bet.stakeCents)) throw new Error('such a bet is never free');
  let wageredCents = round.grantId ? 0 : price;
  for (const [index, { action, costCents, by }] of round.actions.entries()) {
    const offer = findOffer(offersOf(title, maths, state), action);
    if (!title.choices || !offer) throw new Error(`${canonicalJson(action)} was not on offer`);
    const rightful = by === 'player' || sameJson(action, title.choices.onExpiry(maths, state));
    checks.push(
      check(
        'action',
        rightful && costCents === offer.costCents,
        `${canonicalJson(action)}, by ${by}, costs ${offer.costCents} centavos`,
        { values: { choice: index + 1, by, costCents: offer.costCents } },
      ),
    );
    wageredCents += offer.costCents;
    state = title.choices.act(maths, state, action);
  }
  if (offersOf(title, maths, state).length > 0) throw new Error('an offer was left unanswered');

  const view = title.view(maths, state, { roundId: round.roundId, serverSeedHash });
  const shown = round.result ?? {};
  const differing = Object.keys({ ...view, ...shown }).filter(
    (field) => !sameJson(view[field], shown[field]),
  );
  const winCents = title.payout(maths, state);
  checks.push(
    check(
      'result',
      differing.length === 0,
      differing.length === 0
        ? 'the replay shows the recorded result'
        : `the replay differs in ${differing.join(', ')}`,
      { values: { differing: differing.join(', ') } },
    ),
    check('wagered', wageredCents === round.wageredCents, `the round costs ${wageredCents} centavos`, {
      values: { wageredCents },
    }),
    check('win', winCents === round.winCents, `the result pays ${winCents} centavos`, {
      values: { winCents },
    }),
  );
  return state;
}

function checkBasis(title: Title, maths: unknown, { basis, basisRound, round }: VerificationRecord): Check[] {
  if (!basis) return [];
  const values = { roundId: basis.roundId };
  if (basisRound?.round.roundId !== basis.roundId)
    return [
      check('basis', false, `the record lacks round ${basis.roundId}`, { code: 'basis.missing', values }),
    ];
  const steps: Check[] = [];
  const state = replayChecked(title, maths, basisRound, steps);
  const holds =
    steps.every((step) => step.status === 'passed') &&
    basisRound.round.mathVersion === round.mathVersion &&
    sameJson(title.memory?.of(maths, state), basis.memory);
  return [check('basis', holds, `round ${basis.roundId} replays to what this bet built on`, { values })];
}

/** A hash shows only that a record agrees with itself, so the maths must also be fit to publish. */
function checkRtp(
  title: Title,
  maths: unknown,
  record: VerificationRecord,
  checks: Check[],
): number | undefined {
  try {
    const exact = title.exactRtp?.(maths, record) ?? undefined;
    if (exact === undefined) return undefined;
    const { rtp, note, values } = typeof exact === 'number' ? { rtp: exact, note: '', values: {} } : exact;
    const detail = `the maths returns ${(rtp * 100).toFixed(4)}% ${note}`.trim();
    checks.push(check('rtp', true, detail, { values: { ...values, rtp } }));
    return rtp;
  } catch (error) {
    if (!(error instanceof MathsError)) throw error;
    checks.push(check('rtp', false, `this maths could never be published: ${error.message}`));
    return undefined;
  }
}

function runChecks(input: unknown, titles: readonly Title[], checks: Check[]): Record<string, unknown> {
  const parsed = verificationRecord.safeParse(input);
  if (!parsed.success)
    throw new Error(`this is not a verification record: ${describeIssues(parsed.error, 'record')}`, {
      cause: 'record.unreadable',
    });
  const record = parsed.data;
  const { round } = record;
  const unscaled = titles.find((candidate) => candidate.id === round.game);
  if (!unscaled) throw new Error(`there is no title "${round.game}"`, { cause: 'record.title' });
  const title = scaled(unscaled, record.scale);

  const maths = title.readMaths(record.maths);
  const mathVersion = mathVersionOf(variantOf(title, maths), record.maths);
  checks.push(
    check('maths', mathVersion === round.mathVersion, `the maths file hashes to ${mathVersion}`, {
      values: { mathVersion },
    }),
  );
  const rtp = checkRtp(title, maths, record, checks);
  replayChecked(title, maths, record, checks);
  checks.push(...checkBasis(title, maths, record));

  const own =
    round.fairness &&
    title.verify?.(maths, record, wordsOf(digestsOf(record.serverSeed, round.fairness, title.streams)));
  checks.push(...(own?.checks ?? []));
  return { roundId: round.roundId, game: round.game, rtp, ...own?.fields };
}

export function verdictOf(checks: Check[], fields: Record<string, unknown>): Verdict {
  const allValid = checks.every((step) => step.status !== 'failed');
  const complete = checks.every((step) => step.status === 'passed');
  return { outcome: complete ? 'verified' : allValid ? 'incomplete' : 'failed', allValid, ...fields, checks };
}

/** Checks a record from its seeds alone, through the rules of live play. Never throws. */
export function verifyRecord(record: unknown, titles: readonly Title[]): Verdict {
  const checks: Check[] = [];
  let fields: Record<string, unknown> = {};
  try {
    fields = runChecks(record, titles, checks);
  } catch (error) {
    const { message, cause } = error instanceof Error ? error : new Error(String(error));
    const code = cause === 'record.unreadable' || cause === 'record.title' ? cause : 'record';
    checks.push(check('record', false, message, { code }));
  }
  return verdictOf(
    checks.map((step) => ({ ...step, code: step.code ?? step.name, values: step.values ?? {} })),
    fields,
  );
}
