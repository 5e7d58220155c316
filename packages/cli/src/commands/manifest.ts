import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('manifest')
    .description('print the SHA-256 of the code and the maths files, for sha256sum -c')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: true }) => {
      const { manifestText, readManifest } = await import('@banca/local/manifest');
      const manifest = readManifest();
      if (json) return console.log(JSON.stringify(manifest, null, 2));
      process.stdout.write(manifestText(manifest.files));
      console.error(`${manifest.files.length} files under ${manifest.root}`);
      console.error(`manifestHash ${manifest.manifestHash}`);
    });
}
