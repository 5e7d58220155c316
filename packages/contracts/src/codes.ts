import { z } from 'zod';
import { uuid } from './values.ts';

/** Banca's refusal codes, each with its one HTTP status and its meaning. Codes are only ever added. */
export const CODES = {
  INVALID_REQUEST: [400, 'The request is malformed; the detail names the field'],
  IDEMPOTENCY_KEY_REQUIRED: [400, 'The Idempotency-Key header is missing or malformed'],
  UNAUTHORIZED: [401, 'The bearer token is missing or not valid for this route'],
  SESSION_EXPIRED: [401, 'The session was idle for too long, or was ended'],
  INSUFFICIENT_FUNDS: [402, 'The balance does not cover the amount'],
  FORBIDDEN: [403, 'The role of the key does not allow this'],
  PLAY_DISABLED: [403, 'The operator has switched off all play'],
  GAME_DISABLED: [403, 'The operator has switched off this title'],
  PLAYER_DISABLED: [403, 'The operator has switched off this player'],
  SELF_EXCLUDED: [403, 'The player is self-excluded'],
  STAKE_LIMIT: [403, "The debit is above the player's stake limit"],
  LOSS_LIMIT: [403, 'The debit could take the player past a loss limit'],
  TIME_LIMIT: [403, 'The player has used up a playing-time limit'],
  LOOSENING_NOT_ALLOWED: [403, 'Only the operator can loosen a limit or shorten an exclusion'],
  WALLET_LIMIT: [403, "The debit is past a limit that the operator's wallet keeps"],
  WALLET_SESSION_EXPIRED: [403, "The operator's wallet no longer takes this session; launch the game again"],
  WALLET_REFUSED: [403, "The operator's wallet refused the debit; the detail has its code"],
  NOT_FOUND: [404, 'There is no such route or resource'],
  UNKNOWN_GAME: [404, 'There is no such title'],
  UNKNOWN_OPERATOR: [404, 'There is no such operator'],
  UNKNOWN_GRANT: [404, 'The player has no such grant of free rounds'],
  KEY_NOT_FOUND: [404, 'The operator has no such key'],
  ROUND_NOT_FOUND: [404, 'The player has no such round'],
  SESSION_NOT_FOUND: [404, 'There is no such session'],
  SEED_NOT_FOUND: [404, 'The player has no such seed'],
  SERIES_NOT_FOUND: [404, 'There is no such series'],
  LINK_NOT_FOUND: [404, 'There is no such replay link'],
  REQUEST_TIMEOUT: [408, 'The request took too long to arrive'],
  IDEMPOTENCY_CONFLICT: [409, 'The key was already used with other content'],
  ROUND_OPEN: [409, 'A round is still open; roundId names it'],
  ROUND_NOT_SETTLED: [409, 'The round has no final result to verify'],
  SEED_NOT_REVEALED: [409, 'The seed is still in use; rotate it first'],
  STALE_SEED_HASH: [409, 'nextServerSeedHash is not the current one'],
  STALE_MATHS: [409, 'The bet names a maths version that is not in play; read the title again'],
  ROUND_TOO_SOON: [409, "The operator's minimum time for a round has not passed since the last bet"],
  LIMITS_CHANGED: [409, 'The limits are no longer as the request expects; read them again'],
  LAST_ON_SALE: [409, 'A title must have something on sale; switch it off instead'],
  BET_EXPIRED: [409, 'The bet waited too long for its stake, and was not played'],
  ROUND_VOIDED: [409, 'The round could not be played, and all that it cost was refunded'],
  ROUND_NOT_SET_ASIDE: [409, 'Only a round that its title cannot play may be voided'],
  WIN_ABOVE_MAXIMUM: [409, 'The wallet will not pay a win above the maximum that the title declared'],
  ROUND_LOST: [409, 'The round was lost in a restore from backup, and its key cannot be used again'],
  GRANT_USED_UP: [409, "All the grant's free rounds were played"],
  GRANT_EXPIRED: [409, 'The free rounds have expired'],
  GRANT_CANCELLED: [409, 'The operator has cancelled the free rounds'],
  NO_OFFER: [409, 'The round has no offer open'],
  ACTION_ALREADY_TAKEN: [409, 'The offer was already answered'],
  OFFER_EXPIRED: [409, 'The offer expired and its default was applied'],
  SERIES_OPEN: [409, 'The sale log is secret until the series closes'],
  SETTING_IN_USE: [409, 'The setting cannot change, since accounts depend on it'],
  TRANSFERS_NOT_ALLOWED: [409, "The operator keeps its players' money in its own wallet"],
  NOT_OWED: [409, 'The transaction is not a win or rollback that is still owed'],
  UNKNOWN_CURSOR: [409, "The cursor is another operator's, or its event was lost in a restore from backup"],
  LINK_EXPIRED: [410, 'The replay link has expired'],
  PAYLOAD_TOO_LARGE: [413, 'The body is above the size limit'],
  UNSUPPORTED_MEDIA_TYPE: [415, 'The body is not of a type that the route takes'],
  INVALID_STAKE: [422, 'The title does not take this stake'],
  UNKNOWN_CURRENCY: [422, 'The operator has no such currency'],
  UNKNOWN_ROLE: [422, 'There is no such role'],
  GRANT_MISMATCH: [422, "The bet is not the grant's, or is of a kind that is never free"],
  ACTION_NOT_OFFERED: [422, 'The action is not among the offers'],
  BALANCE_LIMIT: [422, 'The deposit would take the balance above its ceiling'],
  INVALID_MATHS: [422, 'The case, prize table or maths file breaks a rule'],
  INVALID_FILE: [422, 'The file cannot be read; the detail names the row'],
  WALLET_UNAVAILABLE: [424, "The operator's wallet did not answer, and any debit is undone; use a new key"],
  RATE_LIMITED: [429, 'Too many requests; see Retry-After'],
  HEADERS_TOO_LARGE: [431, 'The headers are above the size limit'],
  INTERNAL: [500, 'A fault in the server; retry under the same key'],
  OVERLOADED: [503, 'Too many requests are waiting; retry under the same key'],
  UNAVAILABLE: [503, 'A part of the system is down; retry under the same key'],
} as const satisfies Record<string, readonly [status: number, meaning: string]>;

export type Code = keyof typeof CODES;
export type CodeTable = Readonly<Record<string, readonly [status: number, meaning: string]>>;

const refusalValues = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));
export type RefusalValues = z.infer<typeof refusalValues>;

/** `code` is any text, since readers tolerate codes newer than they are. */
export const refusal = z.object({
  code: z.string(),
  detail: z.string(),
  roundId: uuid.optional(),
  values: refusalValues
    .optional()
    .describe('The facts in `detail`, by name, for a page that words the refusal in its own language'),
});
export type Refusal = z.infer<typeof refusal>;

export function refuse(code: Code, detail: string, roundId?: string): Refusal {
  return roundId === undefined ? { code, detail } : { code, detail, roundId };
}

/** Amounts among the values are named `…Cents`, and instants are ISO text. */
export function refuseWith(code: Code, detail: string, values: RefusalValues): Refusal {
  return { code, detail, values };
}

/** An RFC 9457 problem document. */
export const problem = refusal.extend({ type: z.string(), title: z.string(), status: z.int() });
export type Problem = z.infer<typeof problem>;

/** `codes` has the titles' own as well, where they are known. */
export function toProblem(refused: Refusal, codes: CodeTable = CODES): Problem {
  const known = Object.hasOwn(codes, refused.code) ? codes[refused.code] : undefined;
  const [status, title] = known ?? [422, 'The request was refused'];
  return { type: `urn:banca:problem:${refused.code}`, title, status, ...refused };
}
