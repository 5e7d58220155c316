import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { assetPath } from '@banca/runtime/assets';
import { bundle } from './bundle.ts';
import { writeDeclarations } from './declarations.ts';

/** Version 1.0 shipped these in `packages/games/maths`, where users' settings and scripts may still look. */
const RELEASED_MATHS = [
  'flip/maths/flip.json',
  'cyber-sampa/maths/cyber-sampa.json',
  'besouro-turbo/maths/besouro-turbo.json',
  'besouro-turbo/maths/besouro-turbo-table-production.json',
  'besouro-turbo/maths/besouro-turbo-table-sandbox.json',
];

for (const path of RELEASED_MATHS)
  cpSync(assetPath(`services/${path}`), assetPath(`packages/games/maths/${basename(path)}`));
await bundle(assetPath('dist'));
await writeDeclarations(assetPath('dist/types'));
