import { assetPath } from '@banca/runtime/assets';
import { bundle } from './bundle.ts';

await bundle(assetPath('dist'));
