import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assetPath, VERSION } from '@banca/runtime/assets';
import { recordRounds } from '@banca/sdk/testing';
import { SHIPPED_TITLES } from '../shipped.ts';
import { titleId } from './declaration.ts';
import { loadTitle } from './load.ts';

const TEMPLATE = assetPath('packages/template');

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    lib: ['es2023', 'dom'],
    module: 'preserve',
    jsx: 'react-jsx',
    jsxImportSource: 'banca/sdk/ui',
    strict: true,
    noUncheckedIndexedAccess: true,
    noUncheckedSideEffectImports: false,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
  // The tests need Node's types, which Banca does not install.
  exclude: ['**/*.test.ts'],
};

function templatePaths(): string[] {
  const nested = ['src', 'maths', 'art'].flatMap((top) =>
    readdirSync(join(TEMPLATE, top), { recursive: true, encoding: 'utf8' }).map((path) => join(top, path)),
  );
  return ['README.md', ...nested].filter((path) => statSync(join(TEMPLATE, path)).isFile());
}

/** Writes a new title into `parent`, records its first rounds, and returns its folder. */
export async function writeNewTitle(id: string, parent: string): Promise<string> {
  const fault = Object.hasOwn(SHIPPED_TITLES, id)
    ? 'is taken by a title that comes with Banca'
    : titleId.safeParse(id).error?.issues[0]?.message;
  if (fault) throw new Error(`the name ${JSON.stringify(id)} ${fault}`);
  const folder = join(parent, id);
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
    throw new Error(`${folder} already exists, and nothing in it was changed`);

  const name = id
    .split('-')
    .filter(Boolean)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');
  const range = `^${VERSION}`;
  const fillIn = (text: string): string =>
    text
      .replaceAll('my-title', id)
      .replaceAll('My Title', name)
      .replace(/banca: '.*'/, `banca: '${range}'`);
  const manifest = {
    name: id,
    version: '0.1.0',
    type: 'module',
    main: 'src/index.ts',
    scripts: { test: 'banca title test .' },
  };
  const files = [
    ...templatePaths().map(
      (path) => [fillIn(path), fillIn(readFileSync(join(TEMPLATE, path), 'utf8'))] as const,
    ),
    ['package.json', `${JSON.stringify(manifest, null, 2)}\n`] as const,
    ['tsconfig.json', `${JSON.stringify(TSCONFIG, null, 2)}\n`] as const,
  ];
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  recordRounds(await loadTitle(id, [folder]), { folder });
  return folder;
}
