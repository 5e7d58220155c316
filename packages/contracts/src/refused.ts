import type { Refusal } from './codes.ts';

/** Ends an HTTP request with a problem document. Decisions return refusals; only routes throw them. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`${refusal.code}: ${refusal.detail}`);
    this.refusal = refusal;
  }
}
