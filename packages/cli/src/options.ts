import { InvalidArgumentError } from 'commander';

/** A commander parser for whole numbers in a range. */
export function wholeNumberIn(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (!(value >= min && value <= max))
      throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
    return value;
  };
}

export const portNumber = wholeNumberIn(0, 65_535);
