/** Not `crypto.randomUUID`, which a page served over plain http does not have. */
export function randomHex(byteCount = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
