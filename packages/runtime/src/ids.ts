import { hash } from 'node:crypto';

export const ROUND_NAMESPACE = '7f1c5a52-3b9e-4d0a-9a55-ba2ca0000001';

/** RFC 9562's name-based UUID. */
export function uuidV5(namespace: string, name: string): string {
  const hex = hash(
    'sha1',
    Buffer.concat([Buffer.from(namespace.replaceAll('-', ''), 'hex'), Buffer.from(name)]),
  );
  const variant = (8 | (Number.parseInt(hex.charAt(16), 16) & 3)).toString(16);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-5${hex.slice(13, 16)}-${variant}${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** Only the player id can hold a space, so no two triples share a name. */
export function roundIdOf(playerId: string, game: string, requestId: string): string {
  return uuidV5(ROUND_NAMESPACE, `${playerId} ${game} ${requestId}`);
}
