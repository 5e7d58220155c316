import { hash, timingSafeEqual } from 'node:crypto';

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^Bearer +([!-~]+)$/i.exec(authorization ?? '')?.[1];
}

/** Compares in constant time: hashing first makes the lengths equal. */
export function sameKey(given: string | undefined, key: string): boolean {
  return (
    given !== undefined && timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', key, 'buffer'))
  );
}
