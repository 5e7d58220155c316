import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

export function register(program: Command): void {
  withTitleOption(program.command('manifest'))
    .description('print the SHA-256 of the code and the maths files, for sha256sum -c')
    .option('--json', 'print JSON')
    .action(async ({ json, ...options }: TitleOptions & { json?: true }) => {
      const { manifestText, readManifest } = await import('@banca/local/manifest');
      const manifest = readManifest(await titlesOf(options));
      if (json) return console.log(JSON.stringify(manifest, null, 2));
      process.stdout.write(manifestText(manifest.files));
      console.error(`${manifest.files.length} files under ${manifest.root}`);
      console.error(`manifestHash ${manifest.manifestHash}`);
    });
}
