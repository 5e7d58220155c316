import { writeFileSync } from 'node:fs';
import type { Reporter, SerializedError, TestModule } from 'vitest/node';

/**
 * Writes the numbers of passes and failures to a file. Whatever did not pass has failed: a skipped test, a file that
 * would not load, a hook that threw, an error outside any test.
 */
export function tallyReporter(file: string): Reporter {
  return {
    onTestRunEnd(modules: readonly TestModule[], strayErrors: readonly SerializedError[]): void {
      const tests = modules.flatMap((module) => [...module.children.allTests()]);
      const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
      const passed = tests.filter((test) => test.result().state === 'passed').length;
      const failed =
        tests.length -
        passed +
        suites.filter((suite) => suite.errors().length > 0).length +
        strayErrors.length;
      writeFileSync(file, `${passed} ${failed}\n`);
    },
  };
}
