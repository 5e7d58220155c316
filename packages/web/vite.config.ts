import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const root = import.meta.dirname;

/** Every HTML file beside this one is a page of its own. */
const pages = readdirSync(root)
  .filter((name) => name.endsWith('.html'))
  .map((name) => join(root, name));

export default defineConfig({
  root,
  build: {
    // The gateway's Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The pages copy their dependencies, whose licences ask that their notices go along.
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
    // no-eval.ts must run before any schema is built, whichever chunk holds it.
    rolldownOptions: { input: pages, output: { strictExecutionOrder: true } },
  },
  server: { proxy: { '/v1': process.env.BANCA_URL ?? 'http://127.0.0.1:8080' } },
});
