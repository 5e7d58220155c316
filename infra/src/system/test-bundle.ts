import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@banca/runtime/assets';
import type { TestProject } from 'vitest/node';
import { bundle } from '../build/bundle.ts';
import './provided.ts';

/** Builds a bundle for this run alone, inside the checkout so that it finds the shipped files and PGlite. */
export default async function setup(project: TestProject): Promise<() => void> {
  const cache = assetPath('node_modules/.cache/banca');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'test-'));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  project.provide('bundle', await bundle(join(folder, 'dist')));
  return () => rmSync(folder, { recursive: true });
}
