import type { MathsChange } from '@banca/contracts/maths';
import { and, asc, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { Change } from '../db/batch.ts';
import type { Reader } from '../db/database.ts';
import { inLogOf, logAction } from '../operator-log.ts';
import { operatorLog } from '../schema.ts';

/* The operator log is the history of the maths: it is written with each change, and cannot be altered. */

const ACTIONS = ['maths.publish', 'maths.withdraw', 'maths.setting', 'prize-table.publish'];

/** No key can have this name. */
export const SETTINGS_ACTOR = '(settings)';

const logged = z
  .object({ mathVersion: z.string().optional(), tableVersion: z.string().optional() })
  .nullable();

export interface LoggedChange extends MathsChange {
  /** The variant or, for a prize table, the stake. */
  slot: string;
}

/** Oldest first. */
export async function mathsHistory({ orm }: Reader, operator: string): Promise<LoggedChange[]> {
  const entries = await orm
    .select()
    .from(operatorLog)
    .where(and(inLogOf(operator), inArray(operatorLog.action, ACTIONS)))
    .orderBy(asc(operatorLog.at));
  return entries.map(({ at, actor, subject, ...entry }) => {
    const [before, after] = [logged.parse(entry.before), logged.parse(entry.after)];
    const slot = subject.slice(subject.indexOf('/') + 1);
    return {
      at,
      actor,
      slot,
      stakeCents: after?.tableVersion ? Number(slot) : undefined,
      before: before?.tableVersion ?? before?.mathVersion ?? null,
      after: after?.tableVersion ?? after?.mathVersion ?? null,
    };
  });
}

/** What an operator gets next in one slot, and what it would get with no setting and nothing published. */
export interface Slot {
  slot: string;
  version: string;
  usual: string | undefined;
  isTable: boolean;
}

/** Publishing logs itself, so whatever else differs from the log has come from a setting. */
export function settingEntries(
  game: string,
  slots: readonly Slot[],
  history: readonly LoggedChange[],
  who: { operator: string; at: string },
): Change[] {
  return slots.flatMap(({ slot, version, usual, isTable }) => {
    const last = history.findLast((change) => change.slot === slot);
    const before = last ? last.after : usual;
    if (before === version) return [];
    const field = isTable ? 'tableVersion' : 'mathVersion';
    const actor = { ...who, actor: SETTINGS_ACTOR };
    return [
      logAction(actor, 'maths.setting', `${game}/${slot}`, before ? { [field]: before } : null, {
        [field]: version,
      }),
    ];
  });
}
