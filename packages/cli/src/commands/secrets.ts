import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('secrets')
    .description('print new random secrets for a deployment, as the lines of an .env file')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: true }) => {
      const { newDeploymentSecrets } = await import('@banca/local/secrets');
      const secrets = newDeploymentSecrets();
      const lines = Object.entries(secrets).map(([name, value]) => `${name}=${value}`);
      console.log(json ? JSON.stringify(secrets, null, 2) : lines.join('\n'));
    });
}
