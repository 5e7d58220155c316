import { randomBytes } from 'node:crypto';

export function countOption(name: string, text: string, min = 1): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < min)
    throw new Error(`--${name} must be a whole number from ${min}`);
  return Number(text);
}

/** Plain enough to paste into a shell. */
export function seedOption(text: string | undefined): string {
  if (text !== undefined && !/^\w[\w-]{0,63}$/.test(text))
    throw new Error('--seed must be up to 64 letters, digits and hyphens');
  return text ?? randomBytes(4).toString('hex');
}

/** Exits with 1 if `run` finds a promise broken, and with 2 if it cannot run. */
export async function exitWith(run: () => Promise<boolean>): Promise<void> {
  try {
    process.exitCode = (await run()) ? 0 : 1;
  } catch (error) {
    console.error(error instanceof Error ? error.message : String(error));
    process.exitCode = 2;
  }
}
