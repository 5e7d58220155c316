import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { serveTitleFiles } from './title-files.ts';

async function serve(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'banca-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const server = Fastify();
  await serveTitleFiles(server, [{ id: 'dice', name: 'Dice', folder }]);
  return server;
}

test("an outside title's screen and art are served, and nothing else of its folder", async () => {
  const server = await serve({
    'src/ui/index.tsx': "import { Icon } from 'banca/sdk/ui'; export default <Icon name='play' />;",
    'art/cover.svg': '<svg/>',
    'art/faces/dado é*1:.svg': '<svg/>',
    'art/.secret': 'no',
    '.env': 'no',
  });
  expect((await server.inject('/titles.json')).json()).toEqual([
    {
      id: 'dice',
      name: 'Dice',
      ui: '/titles/dice/ui.js',
      styles: null,
      rules: null,
      cover: '/art/covers/dice.svg',
      scene: null,
    },
  ]);
  const script = await server.inject('/titles/dice/ui.js');
  expect(script.headers['content-type']).toContain('text/javascript');
  expect(script.body.match(/\/sdk\/[\w-]+\.js/g)).toEqual(['/sdk/ui.js', '/sdk/jsx-runtime.js']);
  expect((await server.inject(encodeURI('/art/dice/faces/dado é*1:.svg'))).headers['content-type']).toBe(
    'image/svg+xml',
  );
  for (const path of ['/art/dice/.secret', '/art/dice/..%2F.env', '/titles/dice/src/ui/index.tsx'])
    expect((await server.inject(path)).statusCode, path).toBe(404);
});

test('a screen that does not compile stops the start, naming the title, file and line', async () => {
  await expect(serve({ 'src/ui/index.tsx': "\nimport 'node:fs';" })).rejects.toThrow(
    /The title "dice" cannot be compiled[^]*src\/ui\/index\.tsx:2[^]*node:fs/,
  );
});
