import { writeFile } from 'node:fs/promises';
import { JSON_OPTION, mathsFileText, rtpOption, type TitleCommand } from 'banca/sdk/tools';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';
import { readDesign, SHIPPED_SEED, searchStrips } from '../rules/strip-search.ts';
import { cyberSampaStudy } from '../rules/study.ts';

type Options = { out: string; rtp?: number; name?: string; seed?: string; design?: string; json?: true };

export const stripsCommand: TitleCommand<Options> = {
  name: 'strips',
  description: 'search for Cyber Sampa strips that give a paytable its RTP; exits 1 if none are found',
  options: [
    { flags: '--out <file>', description: 'where to write the reel set', required: true },
    {
      flags: '--rtp <rtp>',
      description: "the RTP to aim at, as 0.96 or 96% (default: the design's)",
      parse: rtpOption,
    },
    { flags: '--name <name>', description: "the reel set's name (default: the design's)" },
    {
      flags: '--design <file>',
      description:
        'a reel set, with or without strips, for its paytable, stakes and cap (default: the shipped one)',
    },
    {
      flags: '--seed <text>',
      description: 'the same seed finds the same strips (default: the one that found the shipped strips)',
    },
    JSON_OPTION,
  ],
  async run({ out, rtp, name, seed = SHIPPED_SEED, design, json }, terminal) {
    await terminal.checkWritable(out);
    const given = readDesign(design === undefined ? SHIPPED_REEL_SET : await terminal.readMathsFile(design));
    const wanted = readDesign({ ...given, rtp: rtp ?? given.rtp, name: name ?? given.name });
    const file = searchStrips(wanted, seed, (flaw) => console.error(`Trying again: ${flaw}`));
    await writeFile(out, mathsFileText(file));
    const sheet = cyberSampaStudy.parSheet(file);
    console.log(
      json
        ? JSON.stringify({ ...sheet, seed }, null, 2)
        : `${terminal.sheetText(sheet)}\n\nWritten to ${out}`,
    );
    return 0;
  },
};
