import { writeFile } from 'node:fs/promises';
import type { ReelSetFile } from '@banca/contracts/titles/cyber-sampa';
import { SHIPPED_REEL_SET } from '@banca/cyber-sampa/rules/shipped';
import { readDesign, SHIPPED_SEED, searchStrips } from '@banca/cyber-sampa/rules/strip-search';
import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import { LARGEST_MATHS_BYTES, readJsonFile } from '@banca/runtime/json-file';
import { asText, heading, sheetTables } from './figures.ts';
import { checkWritable } from './output.ts';

export interface StripsOptions {
  out: string;
  rtp?: number;
  name?: string;
  seed?: string;
  design?: string;
  json?: true;
}

/** A strip to a line, as a mathematician would want to read it. */
function fileText(file: ReelSetFile): string {
  return `${JSON.stringify(file, null, 2).replace(/\[[^[\]]*\]/g, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))}\n`;
}

export async function reportStrips({
  out,
  rtp,
  name,
  seed = SHIPPED_SEED,
  design,
  json,
}: StripsOptions): Promise<void> {
  await checkWritable(out);
  const given = readDesign(
    design === undefined ? SHIPPED_REEL_SET : await readJsonFile(design, LARGEST_MATHS_BYTES),
  );
  const wanted = readDesign({ ...given, rtp: rtp ?? given.rtp, name: name ?? given.name });
  const file = searchStrips(wanted, seed, (flaw) => console.error(`Trying again: ${flaw}`));
  await writeFile(out, fileText(file));
  const sheet = cyberSampaStudy.parSheet(file);
  console.log(
    json
      ? JSON.stringify({ ...sheet, seed }, null, 2)
      : [heading(sheet), ...sheetTables(sheet).map(asText), `Written to ${out}`].join('\n\n'),
  );
}
