import { type Sale, type SalePage, SALES_PER_PAGE } from './schemas.ts';
import { sha256Hex } from '../fair.ts';
import { takeTicket, type Unsold } from './stock.ts';

export function pageOf(position: number): number {
  return Math.floor(position / SALES_PER_PAGE);
}

/** The SHA-256 of these lines, joined by line feeds. They start with a series id, so they never read as two hashes. */
export function pageHash(seriesId: string, tableVersion: string, { unsold, sales }: SalePage): string {
  const lines = sales.map(({ position, ticketId, pick, row }) => `${position},${ticketId},${pick},${row}`);
  return sha256Hex([seriesId, tableVersion, unsold.join(','), ...lines].join('\n'));
}

/** Hashes are paired from the left; an odd one out moves up as it is. */
function levelAbove(level: readonly string[]): string[] {
  return level.flatMap((left, index) => {
    if (index % 2 === 1) return [];
    const right = level[index + 1];
    return right === undefined ? left : sha256Hex(left + right);
  });
}

/** The levels of a log's Merkle tree, from its pages' hashes up to the root. */
export type MerkleTree = readonly (readonly string[])[];

export function merkleTree(pageHashes: readonly string[]): MerkleTree {
  return pageHashes.length > 1 ? [pageHashes, ...merkleTree(levelAbove(pageHashes))] : [pageHashes];
}

export function rootOf(tree: MerkleTree): string {
  const root = tree.at(-1)?.[0];
  if (root === undefined) throw new Error('a sale log has at least one page');
  return root;
}

/** The hashes that lead from one page to the root. */
export function pathFrom(tree: MerkleTree, page: number): string[] {
  return tree.flatMap((level, height) => level[(page >> height) ^ 1] ?? []);
}

export function merkleProof(
  pageHashes: readonly string[],
  page: number,
): { logHash: string; path: string[] } {
  const tree = merkleTree(pageHashes);
  return { logHash: rootOf(tree), path: pathFrom(tree, page) };
}

/** The root that a path leads to, or undefined if it has the wrong length for its place. */
export function rootOfPath(
  hash: string,
  page: number,
  pageCount: number,
  path: readonly string[],
): string | undefined {
  const rest = [...path];
  let root = hash;
  for (let index = page, width = pageCount; width > 1; index >>= 1, width = Math.ceil(width / 2)) {
    if ((index ^ 1) >= width) continue;
    const sibling = rest.shift();
    if (sibling === undefined) return undefined;
    root = sha256Hex(index % 2 === 0 ? root + sibling : sibling + root);
  }
  return rest.length === 0 ? root : undefined;
}

/** Takes each sale out of `unsold`. Returns what is wrong with the first that does not follow from those before. */
export function replaySales(
  unsold: Unsold,
  firstPosition: number,
  sales: readonly Sale[],
): string | undefined {
  for (const [offset, { position, pick, row }] of sales.entries()) {
    if (position !== firstPosition + offset) return `sale ${firstPosition + offset} is missing from the log`;
    if (takeTicket(unsold, pick) !== row)
      return `sale ${position} names row ${row}, but its pick, ${pick}, does not fall there`;
  }
  return undefined;
}
