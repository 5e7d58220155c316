import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest orders by project and then by size, which leaves this short, slow file to run last and alone. */
const LONGEST = 'fault-sim/simulation.test.ts';

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.endsWith(LONGEST) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
