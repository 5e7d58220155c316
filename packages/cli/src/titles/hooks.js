/* Node's module hooks for outside titles. Plain JavaScript, since nothing compiles the hooks themselves. */

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
let sdkUrls = {};

/** @type {import('node:module').InitializeHook<Record<string, string>>} */
export const initialize = (urls) => {
  sdkUrls = urls;
};

/**
 * A title gets the SDK of the Banca that runs it, whichever copy lies nearest, so that both see the same classes.
 * @type {import('node:module').ResolveHook}
 */
export const resolve = (specifier, context, next) =>
  next(Object.hasOwn(sdkUrls, specifier) ? String(sdkUrls[specifier]) : specifier, context);

/** @type {import('node:module').LoadHook} */
export const load = async (url, context, next) => {
  if (!url.startsWith('file:') || !/\.m?ts$/.test(url)) return next(url, context);
  const { transform } = await import('esbuild');
  const { code } = await transform(await readFile(new URL(url), 'utf8'), {
    loader: 'ts',
    format: 'esm',
    target: `node${process.versions.node}`,
    sourcefile: fileURLToPath(url),
  });
  return { format: 'module', source: code, shortCircuit: true };
};
