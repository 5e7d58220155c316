import { existsSync, readFileSync } from 'node:fs';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';

const { scripts } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8'));

test("Windows' shell finds every command of the npm scripts, and they use no syntax that it lacks", () => {
  const commands = Object.values(scripts).flatMap((script) => script.split(' && '));
  const isFound = (name) =>
    name === 'node' ||
    [`${name}.cmd`, `node_modules/.bin/${name}`].some((path) => existsSync(assetPath(path)));
  expect(commands.filter((command) => !isFound(command.split(' ')[0]) || /[$';`]/.test(command))).toEqual([]);
});
