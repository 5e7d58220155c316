import { writeFile } from 'node:fs/promises';
import type { Worker } from 'node:worker_threads';
import type { Study } from '@banca/sdk/study';
import {
  asText,
  heading,
  sheetTables,
  simulationTables,
  strategiesTable,
  type Table,
  variantsTable,
} from './figures.ts';
import { labDetails, labTables } from './lab-sheet.ts';
import { checkWritable } from './output.ts';
import { parSheetPage } from './page.ts';
import { progressBar } from './progress.ts';
import { findSubject, type ReadFiles, type SubjectOptions } from './sheets.ts';
import { type SimulationOptions, simulate } from './simulation.ts';

interface OutputOptions {
  json?: true;
  html?: string;
}

export type MathOptions = SubjectOptions & OutputOptions;
export type SimulateOptions = SimulationOptions & OutputOptions;

function print(title: string, tables: Table[]): void {
  console.log([title, ...tables.map(asText)].join('\n\n'));
}

export async function reportMath(study: Study, readFiles: ReadFiles, options: MathOptions): Promise<void> {
  await checkWritable(options.html, options.file);
  const { file, sheet, variants } = await findSubject(study, readFiles, options);
  const details = labDetails(study, file, sheet);
  if (options.json) {
    const listed = variants.map(({ variant, mathVersion, tableVersion, rtp }) => ({
      variant,
      mathVersion,
      tableVersion,
      rtp,
    }));
    console.log(
      JSON.stringify({ ...sheet, ...details, variants: listed, strategies: study.strategies }, null, 2),
    );
  } else {
    const others = variants.length > 1 ? [variantsTable(variants)] : [];
    print(heading(sheet), [
      ...sheetTables(sheet, study.terms),
      ...labTables(details),
      ...others,
      strategiesTable(study),
    ]);
  }
  if (options.html !== undefined) await writeFile(options.html, parSheetPage(sheet, study.terms, details));
}

export async function reportSimulation(
  study: Study,
  readFiles: ReadFiles,
  options: SimulateOptions,
  startWorker: () => Worker,
): Promise<void> {
  await checkWritable(options.html, options.file);
  const { file, sheet, simulation } = await simulate(study, readFiles, options, startWorker, progressBar());
  if (options.json) console.log(JSON.stringify(simulation, null, 2));
  else print(heading(sheet), simulationTables(simulation));
  if (options.html !== undefined)
    await writeFile(
      options.html,
      parSheetPage(sheet, study.terms, labDetails(study, file, sheet), simulation),
    );
  if (simulation.verdict === 'disagrees') process.exitCode = 1;
}
