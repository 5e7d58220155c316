import { parseArgs } from 'node:util';
import { judgingMaths } from '@banca/lab/simulate/output';
import type { Command } from 'commander';
import { addPublish, addPublishCommand } from '../commands/publish.ts';
import { addOptions } from '../options.ts';
import { terminalFor } from '../terminal.ts';
import { type TitleOptions, titlesOf, withTitleOption } from './option.ts';
import { toolsOf } from './tools.ts';

/** The titles decide which commands there are, so `--title` is read before the rest of the line. */
function titlesOnCommandLine(): TitleOptions {
  const { values } = parseArgs({ options: { title: { type: 'string', multiple: true } }, strict: false });
  return { title: values.title?.map(String) };
}

/** Adds the commands that the titles declare. */
export async function addTitleCommands(program: Command): Promise<void> {
  const publishCommand = addPublish(program);
  for (const title of await titlesOf(titlesOnCommandLine())) {
    const { commands = [], publish } = await toolsOf(title);
    const publishing = publish && addPublishCommand(publishCommand, title.id, publish);
    if (publishing && title.source) withTitleOption(publishing);
    for (const declared of commands) {
      const { name, description, argument, options } = declared;
      const command = addOptions(program.command(name).description(description), options);
      if (title.source) withTitleOption(command);
      if (argument) command.argument(`<${argument.name}>`, argument.description);
      command.action(() => {
        const given = { ...command.opts(), ...(argument && { [argument.name]: command.args[0] }) };
        return judgingMaths(given.json === true, async () => {
          process.exitCode = await declared.run(given, terminalFor(title.study));
        });
      });
    }
  }
}
