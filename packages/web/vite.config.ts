import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { buildBrowserFiles, sourceOf } from '../runtime/src/browser-files.ts';

const root = import.meta.dirname;
const services = join(root, '../../services');

/** Every HTML file beside this one is a page of its own. */
const pages = readdirSync(root)
  .filter((name) => name.endsWith('.html'))
  .map((name) => [parse(name).name, join(root, name)]);

/** Titles import these by address, so their file names carry no hash. */
const SDK_ENTRIES = {
  'sdk/rules': join(root, '../sdk/src/index.ts'),
  'sdk/ui': join(root, '../sdk/src/ui.ts'),
  'sdk/jsx-runtime': join(root, '../sdk/src/ui/jsx-runtime.ts'),
};

/** Compiles the shipped titles ahead of time, just as the gateway compiles an outside one when it starts. */
const shippedTitles: Plugin = {
  name: 'shipped-titles',
  async generateBundle() {
    for (const id of readdirSync(services).filter((name) => sourceOf(join(services, name), 'rules'))) {
      for (const [path, source] of await buildBrowserFiles(id, join(services, id)))
        this.emitFile({ type: 'asset', fileName: path.slice(1), source });
    }
  },
};

export default defineConfig({
  root,
  plugins: [shippedTitles],
  build: {
    // The gateway's Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The pages copy their dependencies, whose licences ask that their notices go along.
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
    rolldownOptions: {
      input: { ...Object.fromEntries(pages), ...SDK_ENTRIES },
      preserveEntrySignatures: 'allow-extension',
      output: {
        // no-eval.ts must run before any schema is built, whichever chunk holds it.
        strictExecutionOrder: true,
        entryFileNames: ({ name }) => (name in SDK_ENTRIES ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
