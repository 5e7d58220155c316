import { asText, heading, sheetTables } from '@banca/lab/simulate/figures';
import { checkWritable } from '@banca/lab/simulate/output';
import { progressBar } from '@banca/lab/simulate/progress';
import { httpUrl } from '@banca/runtime/config';
import { LARGEST_MATHS_BYTES, readJsonFile } from '@banca/runtime/json-file';
import type { Study } from '@banca/sdk/study';
import type { Terminal } from '@banca/sdk/tools';
import { fetchJson } from './fetch-json.ts';
import { printVerdict } from './verdict.ts';

export function terminalFor({ terms }: Pick<Study, 'terms'>): Terminal {
  return {
    readMathsFile: (path) => readJsonFile(path, LARGEST_MATHS_BYTES),
    checkWritable,
    httpUrl,
    fetchJson,
    onProgress: progressBar(),
    sheetText: (sheet) => [heading(sheet), ...sheetTables(sheet, terms).map(asText)].join('\n\n'),
    printVerdict,
  };
}
