import { type CommandOption, rtpOption, wholeNumberIn as parseWholeNumber } from '@banca/sdk/tools';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** Commander names the option at fault only for an error of its own class. */
function forCommander<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(error instanceof Error ? error.message : String(error));
    }
  };
}

/** A commander parser for whole numbers in a range. */
export function wholeNumberIn(min: number, max: number): (text: string) => number {
  return forCommander(parseWholeNumber(min, max));
}

export const rtpShare = forCommander(rtpOption);

export const portNumber = wholeNumberIn(0, 65_535);

/** Adds the options that a title declares. */
export function addOptions(command: Command, options: readonly CommandOption[]): Command {
  for (const { flags, description, required, parse, fallback } of options) {
    const option = new Option(flags, description).makeOptionMandatory(required === true).default(fallback);
    command.addOption(parse ? option.argParser(forCommander(parse)) : option);
  }
  return command;
}
