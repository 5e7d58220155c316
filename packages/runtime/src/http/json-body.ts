import { isUtf8 } from 'node:buffer';
import { refuse } from '@banca/contracts/codes';
import { Refused } from './refused.ts';

export const MAX_NESTING = 16;

function malformed(detail: string): Refused {
  return new Refused(refuse('INVALID_REQUEST', `body: ${detail}`));
}

function checkShape(value: unknown, depth: number): void {
  if (value === null || typeof value !== 'object') return;
  if (depth > MAX_NESTING) throw malformed(`is nested more than ${MAX_NESTING} deep`);
  if (Object.hasOwn(value, '__proto__')) throw malformed('has a field named __proto__');
  for (const child of Object.values(value)) checkShape(child, depth + 1);
}

/** An empty body is no body, since clients send a content type with DELETE too. */
export function parseJsonBody(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  if (!isUtf8(bytes)) throw malformed('is not UTF-8');
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch {
    throw malformed('is not valid JSON');
  }
  checkShape(value, 1);
  return value;
}
