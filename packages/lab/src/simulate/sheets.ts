import type { ParSheet, Study } from '@banca/sdk/study';
import { MathsError } from '@banca/sdk/title';
import { LARGEST_MATHS_BYTES, readJsonFile } from '@banca/runtime/json-file';
import { pick } from './subject.ts';

export interface SubjectOptions {
  variant?: string;
  file?: string;
}

export interface Subject {
  file: unknown;
  sheet: ParSheet;
  /** Every variant that could have been chosen, this one included. */
  variants: ParSheet[];
}

/** A user's file holds one variant, or a list of them. */
async function candidates(study: Study, path: string | undefined): Promise<unknown[]> {
  if (path === undefined) return Object.values(study.shipped);
  const content = await readJsonFile(path, LARGEST_MATHS_BYTES);
  return Array.isArray(content) && content.length > 0 ? content : [content];
}

/** The maths that a command is about, and its exact figures. Throws MathsError if any of it could not be played. */
export async function findSubject(study: Study, options: SubjectOptions): Promise<Subject> {
  const files = await candidates(study, options.file);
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
