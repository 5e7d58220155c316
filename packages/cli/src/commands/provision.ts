import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('provision')
    .description(
      "create the topics, and each service's schema and role, using an administrator's DATABASE_URL",
    )
    .action(async () => {
      const { provision } = await import('@banca/local/provision');
      await provision(process.env);
      console.log('The topics, schemas and roles are in place.');
    });
}
