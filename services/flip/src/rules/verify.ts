import { check, type TitleVerdict, type VerificationRecord } from 'banca/sdk';
import type { Case } from './case.ts';
import { FLIP_STREAM, rollsOf } from './rolls.ts';
import { itemAt } from './second-wheel.ts';

/** Checks both rolls and the trigger one by one, and reports them in the original design's fields. */
export function verifyOpening(box: Case, { round, serverSeed }: VerificationRecord): TitleVerdict {
  if (!round.fairness) return { checks: [] };
  const { serverSeedHash, clientSeed, nonce } = round.fairness;
  const stored = round.result ?? {};
  const { roll, flipRoll } = rollsOf(serverSeed, clientSeed, nonce);
  const isFlip = itemAt(box.firstWheel, roll).isRare;

  const rollValid = roll === stored.roll;
  const flipRollValid = stored.flipRoll === (isFlip ? flipRoll : null);
  const flipActivatedCorrectly = isFlip === stored.isFlip;
  return {
    checks: [
      check('roll', rollValid, `the first wheel's roll is ${roll}`, { values: { roll } }),
      check(
        'trigger',
        flipActivatedCorrectly,
        isFlip ? 'that roll triggers FLIP' : 'that roll does not trigger FLIP',
        isFlip ? {} : { code: 'trigger.none', skipped: true },
      ),
      check(
        'flipRoll',
        flipRollValid,
        isFlip ? `the second wheel's roll is ${flipRoll}` : 'there is no second roll',
        isFlip ? { values: { roll: flipRoll } } : { code: 'flipRoll.none', skipped: true },
      ),
    ],
    fields: {
      openingId: round.roundId,
      roll: {
        serverSeed,
        serverSeedHash,
        clientSeed,
        nonce,
        calculated: roll,
        stored: stored.roll,
        valid: rollValid,
      },
      flipRoll: {
        serverSeed: serverSeed + FLIP_STREAM.seedSuffix,
        clientSeed,
        nonce: nonce + FLIP_STREAM.nonceOffset,
        calculated: isFlip ? flipRoll : null,
        stored: stored.flipRoll,
        valid: flipRollValid,
      },
      flipActivatedCorrectly,
    },
  };
}
