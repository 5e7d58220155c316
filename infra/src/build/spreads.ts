/** An object's opening spread, as esbuild prints it. Alone in its braces, it may be a pattern's rest, and is left. */
const OPENING_SPREAD = /\{(\s+)(?=\.\.\.[\w$(])(?!\.\.\.[\w$.]+\s*\})/g;

/**
 * In Node 20, `{ ...a, b }` gives every object that it makes a hidden class of its own. That takes twenty times as long,
 * slows all that reads the object, and keeps the collector busy. An empty spread before it means the same, and avoids that.
 */
export function withFastSpreads(bundled: string): string {
  return bundled.replace(OPENING_SPREAD, '{$1...null, ');
}
