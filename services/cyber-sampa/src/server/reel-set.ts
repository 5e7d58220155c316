import type { Settings } from 'banca/sdk/server';
import { mathsOf } from '../rules/maths.ts';
import { publishedFigures } from '../rules/publishable.ts';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';

/** The reel set to put in play: the shipped one, or a JSON file. One outside its stated RTP does not load. */
export async function loadReelSet(host: Settings): Promise<{ file: unknown }> {
  const path = host.setting('MATHS');
  try {
    const file = path ? await host.readJsonFile(path) : SHIPPED_REEL_SET;
    publishedFigures(mathsOf(file));
    return { file };
  } catch (error) {
    if (!path) throw error;
    throw new Error(
      `BANCA_CYBER_SAMPA_MATHS does not name a reel set that can be played: ${(error as Error).message}`,
    );
  }
}
