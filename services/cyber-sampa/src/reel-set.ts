import { readFile } from 'node:fs/promises';
import { type Maths, readMaths } from '@banca/games/cyber-sampa/maths';
import { publishedFigures } from '@banca/games/cyber-sampa/par-sheet';
import { SHIPPED_REEL_SET } from '@banca/games/cyber-sampa/shipped';
import { ConfigError, type Env } from '@banca/runtime/config';
import { causeOf } from '@banca/runtime/log';

const SETTING = 'BANCA_CYBER_SAMPA_MATHS';

/** The reel set to put in play: the shipped one, or a JSON file. One outside its stated RTP does not load. */
export async function loadReelSet(env: Env): Promise<Maths> {
  const path = env[SETTING];
  try {
    const maths = readMaths(path ? JSON.parse(await readFile(path, 'utf8')) : SHIPPED_REEL_SET);
    publishedFigures(maths);
    return maths;
  } catch (error) {
    if (!path) throw error;
    throw new ConfigError(`${SETTING} must be the path of a reel set; ${path}: ${causeOf(error)}`);
  }
}
