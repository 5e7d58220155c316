import { type Maths, readMaths } from '../rules/maths.ts';
import { publishedFigures } from '../rules/par-sheet.ts';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';
import { ConfigError, type Env } from '@banca/runtime/config';
import { LARGEST_MATHS_BYTES, readJsonFile } from '@banca/runtime/json-file';
import { causeOf } from '@banca/runtime/log';

const SETTING = 'BANCA_CYBER_SAMPA_MATHS';

/** The reel set to put in play: the shipped one, or a JSON file. One outside its stated RTP does not load. */
export async function loadReelSet(env: Env): Promise<Maths> {
  const path = env[SETTING];
  try {
    const maths = readMaths(path ? await readJsonFile(path, LARGEST_MATHS_BYTES) : SHIPPED_REEL_SET);
    publishedFigures(maths);
    return maths;
  } catch (error) {
    if (!path) throw error;
    throw new ConfigError(`${SETTING} does not name a reel set that can be played: ${causeOf(error)}`);
  }
}
