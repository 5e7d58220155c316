import {
  type Check,
  check,
  sameJson,
  type TitleVerdict,
  type VerificationRecord,
  type Words,
  z,
} from 'banca/sdk';
import { COINS_PER_STAKE, cyberSampaBet, type CyberSampaResult, cyberSampaResult } from './schemas.ts';
import { expectedWinCents, holdPrice } from './hold.ts';
import type { Maths } from './maths.ts';
import { hasReel, reelsIn } from './reels.ts';
import { openSpin, type Spin, takeNudge } from './round.ts';
import { view } from './view.ts';

const storedBasis = z
  .object({ roundId: z.string(), memory: z.object({ stops: z.array(z.int()) }) })
  .nullable();

/** Players count reels and stops from 1. */
function counted(indexes: readonly number[]): string {
  return indexes.map((index) => index + 1).join(', ');
}

function holdChecks(maths: Maths, record: VerificationRecord, state: Spin, shown: CyberSampaResult): Check[] {
  const reels = reelsIn(state.held);
  const stops = reels.map((reel) => state.landed[reel]);
  const earlier = cyberSampaResult.safeParse(record.basisRound?.round.result).data?.stops ?? [];
  const kept = [earlier, shown.landed_stops].every((list) =>
    sameJson(
      reels.map((reel) => list[reel]),
      stops,
    ),
  );
  const price = holdPrice(maths, state.landed, state.held, state.stakeCents);
  const expected = expectedWinCents(maths, state.landed, state.held, state.stakeCents);
  return [
    check(
      'held-reels',
      kept && sameJson(shown.held_reels, reels),
      `reels ${reels.join(', ')} keep stops ${stops.join(', ')} from round ${state.basisRoundId}`,
      { values: { reels: counted(reels) } },
    ),
    check(
      'hold-price',
      price === record.round.wageredCents,
      `an expected win of ${expected.toFixed(4)} centavos, divided by ${maths.file.rtp}, rounds to ${price}`,
      { values: { priceCents: price } },
    ),
  ];
}

function nudgeCheck(state: Spin, due: CyberSampaResult, shown: CyberSampaResult): Check {
  const essence = (result: CyberSampaResult): unknown => [
    result.nudged_reel,
    result.stops,
    result.spin_result.nudge_offers,
  ];
  const detail =
    state.nudgeable === 0
      ? 'no nudge was due'
      : `of the reels on offer (${reelsIn(state.nudgeable).join(', ')}), reel ${state.nudged} moved one stop`;
  const facts =
    due.nudged_reel === null
      ? { code: 'nudge.none', skipped: true }
      : { values: { offered: counted(reelsIn(state.nudgeable)), reel: due.nudged_reel + 1 } };
  return check('nudge', sameJson(essence(due), essence(shown)), detail, facts);
}

function bonusChecks(due: CyberSampaResult, shown: CyberSampaResult): Check[] {
  const session = due.bonus_session;
  const spins = (session?.spins ?? []).map((spin, index) =>
    check(
      'bonus-spin',
      sameJson(spin, shown.bonus_session?.spins[index]),
      `spin ${spin.spin_num} stops at ${spin.stops.join(', ')} and pays ${spin.base_payout} × ${spin.accumulated_multiplier} coins`,
      {
        values: {
          spin: spin.spin_num,
          multiplier: spin.accumulated_multiplier,
          winCents: spin.final_payout * due.coin_cents,
        },
      },
    ),
  );
  const agrees =
    due.spin_result.bonus_triggered === shown.spin_result.bonus_triggered &&
    sameJson(session, shown.bonus_session);
  return [
    ...spins,
    check(
      'bonus',
      agrees,
      session ? `the bonus pays ${session.total_bonus_win} coins` : 'no bonus was due',
      session
        ? { values: { winCents: session.total_bonus_win * due.coin_cents } }
        : { code: 'bonus.none', skipped: true },
    ),
  ];
}

/** Retells the round one mechanic at a time, so that a player can follow it and a failure names its step. */
export function verifySpin(
  maths: Maths,
  record: VerificationRecord,
  [words]: readonly [Words, ...Words[]],
): TitleVerdict {
  const shown = cyberSampaResult.safeParse(record.round.result).data;
  if (!shown)
    return {
      checks: [
        check('stops', false, 'the record holds no result of Cyber Sampa', { code: 'stops.unreadable' }),
      ],
    };

  let state = openSpin(maths, cyberSampaBet.parse(record.bet), storedBasis.parse(record.basis), words);
  const reel = record.round.actions[0]?.action.reel;
  if (typeof reel === 'number' && hasReel(state.nudgeable, reel)) state = takeNudge(maths, state, reel);
  const due = view(maths, state);

  const landed = sameJson(
    [due.landed_stops, due.landed_reel_config],
    [shown.landed_stops, shown.landed_reel_config],
  );
  const { reel_config, pay_anywhere_wins, total_win } = due.spin_result;
  const wins = pay_anywhere_wins.map((win) => `${win.symbol} × ${win.count} pays ${win.payout}`).join(', ');
  const coinCents = state.stakeCents / COINS_PER_STAKE;
  return {
    checks: [
      check('stops', landed, `the reels land on stops ${state.landed.join(', ')}`, {
        values: { stops: counted(state.landed) },
      }),
      ...(state.held === 0 ? [] : holdChecks(maths, record, state, shown)),
      nudgeCheck(state, due, shown),
      check(
        'pays',
        sameJson({ ...shown.spin_result, reel_config, pay_anywhere_wins, total_win }, shown.spin_result),
        `the grid pays ${total_win} coins${wins && `: ${wins}`}`,
        { values: { winCents: total_win * coinCents } },
      ),
      ...bonusChecks(due, shown),
      check(
        'coins',
        due.total_coins === shown.total_coins && due.total_coins * coinCents === record.round.winCents,
        `${due.total_coins} coins${due.capped ? ', the cap,' : ''} at ${coinCents} centavos each`,
        { values: { winCents: due.total_coins * coinCents, capped: due.capped } },
      ),
    ],
  };
}
