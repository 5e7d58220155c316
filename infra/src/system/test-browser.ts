import { ensureTool } from '@banca/local/tools';
import type { TestProject } from 'vitest/node';
import { build } from '../../tasks/checkout.js';
import './provided.ts';

export default async function setup(project: TestProject): Promise<void> {
  project.provide('chromium', await ensureTool('chromium'));
  await build(['web']);
}
