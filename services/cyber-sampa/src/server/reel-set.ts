import type { Settings } from 'banca/sdk/server';
import { type Maths, readMaths } from '../rules/maths.ts';
import { publishedFigures } from '../rules/par-sheet.ts';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';

/** The reel set to put in play: the shipped one, or a JSON file. One outside its stated RTP does not load. */
export async function loadReelSet(host: Settings): Promise<Maths> {
  const path = host.setting('MATHS');
  try {
    const maths = readMaths(path ? await host.readJsonFile(path) : SHIPPED_REEL_SET);
    publishedFigures(maths);
    return maths;
  } catch (error) {
    if (!path) throw error;
    throw new Error(
      `BANCA_CYBER_SAMPA_MATHS does not name a reel set that can be played: ${(error as Error).message}`,
    );
  }
}
