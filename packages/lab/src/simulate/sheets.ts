import type { ParSheet, Study } from '@banca/sdk/study';
import { MathsError } from '@banca/sdk/title';
import { pick } from './subject.ts';

export interface SubjectOptions {
  variant?: string;
  file?: string;
}

/** Reads the variants that a command may choose among. */
export type ReadFiles = () => Promise<unknown[]>;

export interface Subject {
  file: unknown;
  sheet: ParSheet;
  /** Every variant that could have been chosen, this one included. */
  variants: ParSheet[];
}

/** The maths that a command is about, and its exact figures. Throws MathsError if any of it could not be played. */
export async function findSubject(
  study: Study,
  readFiles: ReadFiles,
  options: SubjectOptions,
): Promise<Subject> {
  const files = await readFiles();
  const all = files.map((file, index) => {
    try {
      return { file, sheet: study.parSheet(file) };
    } catch (error) {
      if (!(error instanceof MathsError) || files.length === 1) throw error;
      throw new MathsError(`entry ${index + 1} of the list: ${error.message}`);
    }
  });
  const [, chosen] = pick(
    'variant',
    options.variant,
    all.map((each) => [each.sheet.variant, each] as const),
  );
  return { ...chosen, variants: all.map((each) => each.sheet) };
}
