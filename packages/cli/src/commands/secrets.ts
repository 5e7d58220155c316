import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

export function register(program: Command): void {
  withTitleOption(program.command('secrets'))
    .description('print new random secrets for a deployment, as the lines of an .env file')
    .option('--json', 'print JSON')
    .action(async (options: TitleOptions & { json?: true }) => {
      const { newDeploymentSecrets } = await import('@banca/local/secrets');
      const secrets = newDeploymentSecrets(await titlesOf(options));
      const lines = Object.entries(secrets).map(([name, value]) => `${name}=${value}`);
      console.log(options.json ? JSON.stringify(secrets, null, 2) : lines.join('\n'));
    });
}
