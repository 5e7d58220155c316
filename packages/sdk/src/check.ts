import type { Check } from './title.ts';

export function check(name: string, holds: boolean, detail: string): Check {
  return { name, status: holds ? 'passed' : 'failed', detail };
}
