/* `banca/sdk`: what a title's rules and declaration import. All of it runs in the browser too. */

export { z } from 'zod';
export { type GameInfo, gameInfo } from '@banca/contracts/catalogue';
export { type Code, type Refusal, refuse } from '@banca/contracts/codes';
export { type Fitting, fitting, mathsReview, withdrawal } from '@banca/contracts/maths';
export { publication, type Publication } from '@banca/contracts/operations';
export { Refused } from '@banca/contracts/refused';
export {
  type Action,
  type AnyBet,
  type Fairness,
  type Offer,
  RECORD_FORMAT,
  type Round,
  type Stream,
  type VerificationRecord,
} from '@banca/contracts/round';
export { dryRunQuery, MAX_FILE_BYTES, SHEET_TYPES, type Parsed, type Route } from '@banca/contracts/route';
export type { TitleApi, TitleRefusals, TitleRoute } from '@banca/contracts/title-api';
export {
  accountId,
  amountCents,
  CURRENCY,
  cents,
  currency,
  describeIssues,
  hex256,
  instant,
  MAX_AMOUNT_CENTS,
  nextCursor,
  plainText,
  playerId,
  queryInt,
  slug,
  uuid,
  widened,
} from '@banca/contracts/values';
export { canonicalJson, sameJson } from './canonical.ts';
export { check } from './check.ts';
export {
  type Description,
  defineTitle,
  type Imported,
  type Importer,
  type MathsVersion,
  refuserOf,
  type TitleDeclaration,
  type TitleDefinition,
} from './definition.ts';
export { findOffer, mathVersionOf, ONLY_VARIANT, offersOf, replay, wordsOf } from './engine.ts';
export { below, commitment, DigestWords, digestOf, digestsOf, oneOf, sha256Hex, type Words } from './fair.ts';
export * from './series/index.ts';
export { seededWords } from './simulate/generator.ts';
export { checkSolved, paidBy, RTP_TOLERANCE, solveCounts } from './solve.ts';
export { atOnce, type Steps } from './steps.ts';
export type * from './study.ts';
export * from './title.ts';
export { type Verdict, verdictOf, verifyRecord } from './verify.ts';
export { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
