import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

export function register(program: Command): void {
  withTitleOption(program.command('provision'))
    .description(
      "create the topics, and each service's schema and role, using an administrator's DATABASE_URL",
    )
    .action(async (options: TitleOptions) => {
      const { provision } = await import('@banca/local/provision');
      await provision(process.env, await titlesOf(options));
      console.log('The topics, schemas and roles are in place.');
    });
}
