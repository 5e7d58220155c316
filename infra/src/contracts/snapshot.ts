import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { allDocuments } from '@banca/gateway/documents';
import { assetPath } from '@banca/runtime/assets';
import type { ApiDocument } from './breaking-changes.ts';
import { TITLES } from '../system/titles.ts';

export type Contracts = Record<string, ApiDocument>;

const FILE = assetPath('infra/fixtures/contracts.json');
/** Down to one operation or one named schema, so that a change to either is a change to one line. */
const DEPTH_OF_LINES = 4;

export async function currentContracts(): Promise<Contracts> {
  return (await allDocuments(TITLES)) as Contracts;
}

export function hasSnapshot(): boolean {
  return existsSync(FILE);
}

export function readSnapshot(): Contracts {
  return JSON.parse(readFileSync(FILE, 'utf8')) as Contracts;
}

/** A field that is itself named `description` has a schema for its value, and stays. */
function withoutProse(key: string, value: unknown): unknown {
  const isProse = (key === 'description' || key === 'summary') && typeof value === 'string';
  return isProse || ((key === 'examples' || key === 'tags') && Array.isArray(value)) ? undefined : value;
}

function print(value: unknown, depth: number): string {
  if (depth === DEPTH_OF_LINES || typeof value !== 'object' || value === null || Array.isArray(value))
    return JSON.stringify(value);
  const lines = Object.entries(value).map(
    ([key, child]) => `${' '.repeat(depth + 1)}${JSON.stringify(key)}: ${print(child, depth + 1)}`,
  );
  return `{\n${lines.join(',\n')}\n${' '.repeat(depth)}}`;
}

export function writeSnapshot(contracts: Contracts): string {
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(FILE, `${print(JSON.parse(JSON.stringify(contracts, withoutProse)), 0)}\n`);
  return FILE;
}
