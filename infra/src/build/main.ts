import { assetPath } from '@banca/runtime/assets';
import { bundle } from './bundle.ts';
import { writeDeclarations } from './declarations.ts';

await bundle(assetPath('dist'));
await writeDeclarations(assetPath('dist/types'));
